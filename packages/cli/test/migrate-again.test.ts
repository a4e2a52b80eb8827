import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { shell } from "../../../test/support/engine.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { linkCli } from "../../../test/support/installed.ts";
import { decisionUnder, migrate, SOURCE_FILES, shellGates } from "../../../test/support/migrated.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const { claude: CLAUDE, cursor: CURSOR } = SOURCE_FILES;

function projectWith(settings: object | string | Buffer) {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, settings);
  return scratch;
}

const messagesOf = (report) => report.problems.map(({ message }) => message).join("\n");

test("entries stay exclusive when they are written again, moved and moved on, until that is undone", async () => {
  const scratch = projectWith(shellGates.claude("true"));
  const withoutCrosshook = (host: string) => decisionUnder(scratch, host, shell("ls"), { PATH: "/bin" });
  await migrate(scratch, "claude", "cursor", "--exclusive");
  expect((await migrate(scratch, "claude", "cursor")).changes).toEqual([]);

  await migrate(scratch, "claude", "cursor", "--move");
  expect(await withoutCrosshook("cursor")).toBe("deny");
  await migrate(scratch, "cursor", "grok");
  expect(await withoutCrosshook("grok")).toBe("deny");
  await migrate(scratch, "cursor", "grok", "--no-exclusive");
  expect(await withoutCrosshook("grok")).toBe("none");
});

test.for([[[]], [["--exclusive"]]])("a second run after %j changes nothing for a fail-closed hook", async ([flags]) => {
  const scratch = projectWith(shellGates.claude({ command: "true", onFailure: "block" }));
  await migrate(scratch, "claude", "cursor", ...flags);
  expect((await migrate(scratch, "claude", "cursor")).changes).toEqual([]);
});

test("a project whose file holds only hooks in another format is not passed over for the user's hooks", async () => {
  const scratch = scratchForTest();
  scratch.write(CURSOR, { version: 1, ...grouped("PreToolUse", ["true"]) });
  scratch.write(`~/${CURSOR}`, shellGates.cursor("true"));
  const report = await migrate(scratch, "cursor", "claude");
  expect(report.changes).toEqual([]);
  expect(JSON.stringify(report)).toContain("in another format, for which there is --from grok");
});

test("the report says that Grok waits for trust", async () => {
  const scratch = projectWith(shellGates.claude("true"));
  expect(messagesOf(await migrate(scratch, "claude", "grok"))).toContain('run "crosshook trust"');
  scratch.trust();
  expect(messagesOf(await migrate(scratch, "claude", "grok"))).toBe("");
});

test("a guard that a repeated key hides keeps its entry", async () => {
  const scratch = projectWith(shellGates.claude("./guard.sh"));
  await migrate(scratch, "claude", "cursor");
  const list = (command: string) => JSON.stringify(shellGates.claude(command).hooks.PreToolUse);
  scratch.write(CLAUDE, `{"hooks":{"PreToolUse":${list("./guard.sh")},"PreToolUse":${list("true")}}}`);

  const report = await migrate(scratch, "claude", "cursor");

  expect(report).toMatchObject({ code: 1, removed: [] });
  expect(messagesOf(report)).toContain('"PreToolUse" stands again');
  expect(scratch.read(CURSOR)).toContain("guard.sh");
});

test("migrating back does not put an outdated copy beside its original", async () => {
  const scratch = projectWith(shellGates.claude("./guard.sh"));
  await migrate(scratch, "claude", "cursor");
  const changed = grouped("PreToolUse", [{ command: "./guard.sh", timeout: 5 }], "Bash|Read");
  scratch.write(CLAUDE, changed);

  await migrate(scratch, "cursor", "claude");

  expect(JSON.parse(scratch.read(CLAUDE))).toEqual(changed);
});

test("a hook that was broken before is verified as the same, with its failure", async () => {
  const scratch = projectWith(shellGates.claude('"$CLAUDE_PROJECT_DIR"/guard.sh'));
  chmodSync(scratch.write("guard.sh", "#!/bin/sh\nexit 2\n"), 0o644);
  scratch.trust();
  linkCli(scratch, "node_modules/.bin");

  const [{ verified }] = (await migrate(scratch, "claude", "cursor", "--verify")).hooks;

  expect(verified[0]).toMatchObject({ failure: expect.stringContaining("126") });
  expect(new Set(verified.map(({ result }) => result))).toEqual(new Set(["same"]));
});

test("a source in UTF-16 is named as such", async () => {
  const scratch = projectWith(Buffer.from(`\ufeff${JSON.stringify(shellGates.claude("true"))}`, "utf16le"));
  expect(messagesOf(await migrate(scratch, "claude", "cursor"))).toContain("Save it as UTF-8");
});
