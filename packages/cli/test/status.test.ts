import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI, crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { bareEnv } from "../../../test/support/scratch.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

// An agent on this machine's PATH must not count.
const env = { PATH: "" };

test("with no arguments, each next step leads to the one after it", async () => {
  const scratch = scratchForTest();
  const status = async () => (await crosshook(scratch, [], { env })).stdout;
  expect(await status()).toMatch(/^No hooks were found/);
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", ["exit 0"], "bash"));
  scratch.write(".cursor/hooks.json", flat("beforeShellExecution", ["echo {}"]));
  expect(await status()).toMatch(
    /Claude Code +1 hook .*~\/\.claude\/settings\.json\nCursor[\s\S]*Next: crosshook check\n/,
  );
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", ["exit 0"], "Bash"));
  expect(await status()).toContain("Next: crosshook trust\n");
  await crosshook(scratch, ["trust"]);
  expect(await status()).toMatch(/misses 1 hook[\s\S]*Next: crosshook install claude\n/);
  await crosshook(scratch, ["install", "claude"]);
  expect(await status()).toMatch(/bridge installed[\s\S]*Next: crosshook log\n/);
});

test("--json alone is the status as JSON", async () => {
  expect(await crosshookJson(scratchForTest(), [], { env })).toMatchObject({ agents: [], errors: 0 });
});

test("a deleted working folder is named as the cause", () => {
  const scratch = scratchForTest();
  const script = 'mkdir gone && cd gone && rmdir ../gone && exec "$@"';
  const options = { cwd: scratch.project, env: bareEnv(scratch.home), encoding: "utf8" } as const;
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, "list"], options);
  expect([status, stderr]).toEqual([1, expect.stringContaining("current folder has been deleted")]);
});

test("every command has help with an example of itself", async () => {
  const scratch = scratchForTest();
  const { stdout } = await crosshook(scratch, ["--help"]);
  const commands = [...(stdout.split("Commands:")[1]?.split("Examples:")[0] ?? "").matchAll(/^ {2}(?!help)(\w+)/gm)];
  expect(commands.length).toBeGreaterThan(10);
  for (const [, name = ""] of commands) {
    const help = await crosshook(scratch, [name, "--help"]);
    expect([help.code, help.stdout]).toEqual([0, expect.stringMatching(`Examples?:[\\s\\S]*crosshook ${name}`)]);
  }
});

test("a misspelt command gets the nearest one", async () => {
  expect(await crosshook(scratchForTest(), ["lsit"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("list?"),
  });
});
