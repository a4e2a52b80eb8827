import { describe, expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { shell } from "../../../test/support/engine.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { snapshot } from "../../../test/support/installed.ts";
import { decisionUnder, migrate, SOURCE_FILES, writeGuard } from "../../../test/support/migrated.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

describe.for([
  { format: "codex", gate: "PreToolUse", wrongName: "run_shell_command", notHook: "~/.codex/rules/own.rules" },
  { format: "gemini", gate: "BeforeTool", wrongName: "Bash", notHook: "~/.gemini/policies/own.toml" },
] as const)("$format", ({ format, gate, wrongName, notHook }) => {
  test("list shows a guard, and fire runs it", async () => {
    const scratch = scratchForTest();
    writeGuard(scratch, format, "user");
    expect((await crosshookJson(scratch, ["list"])).hooks).toMatchObject([{ format, event: gate, state: "active" }]);
    expect(await crosshookJson(scratch, ["fire", "--host", format, "--shell", "forbidden"])).toMatchObject({
      decision: "deny",
      reason: "The guard says no",
    });
  });

  test("check finds another agent's tool name, and a file that the agent does not read", async () => {
    const scratch = scratchForTest();
    for (const file of [SOURCE_FILES[format], `.${format}/hooks/hooks.json`])
      scratch.write(`~/${file}`, grouped(gate, [`echo ${file}`], wrongName));
    const { problems } = await crosshookJson(scratch, ["check"]);
    expect(problems.map(({ code }) => code)).toEqual(expect.arrayContaining(["dead-matcher", "stray-file"]));
  });

  test("uninstall restores what install changed", async () => {
    const scratch = scratchForTest();
    writeGuard(scratch, format, "user");
    const before = snapshot(scratch);
    await crosshook(scratch, ["install", format]);
    expect(scratch.read(`~/${SOURCE_FILES[format]}`)).toContain(`run --host ${format}`);
    await crosshook(scratch, ["uninstall", format]);
    expect(snapshot(scratch)).toEqual(before);
  });

  test("install and migrate name what guards without being a hook", async () => {
    const scratch = scratchForTest();
    writeGuard(scratch, format, "user");
    scratch.write(notHook, "");
    for (const command of ["install claude", `migrate --from ${format} --to claude`])
      expect((await crosshook(scratch, command.split(" "))).stdout).toContain(notHook);
  });

  test.for(
    (["claude", "cursor", "grok", "codex", "gemini"] as const).flatMap((other) =>
      other === format
        ? []
        : [{ from: other, to: format }, ...(other === "claude" ? [{ from: format, to: other }] : [])],
    ),
  )("a guard moved from $from to $to refuses what it did", async ({ from, to }) => {
    const scratch = scratchForTest();
    writeGuard(scratch, from, "user");
    await migrate(scratch, from, to, "--move");
    expect(await decisionUnder(scratch, to, shell("forbidden"))).toBe("deny");
    expect(await decisionUnder(scratch, to, shell("harmless"))).toBe("none");
  });
});

test("install says that Codex has yet to review its entries, not that they are missing", async () => {
  const scratch = scratchForTest();
  writeGuard(scratch, "claude", "user");
  const { stdout } = await crosshook(scratch, ["install", "codex"]);
  expect(stdout).toContain("Codex skips the bridge's entries for now");
  expect(stdout).toContain("until you review them");
});
