import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const SETTINGS = ".claude/settings.json";

test("an error is told with its place, cause and remedy, and makes the exit code 1", async () => {
  const scratch = scratchForTest();
  scratch.write(SETTINGS, grouped("PreToolUse", ["echo ok"], "bash"));
  scratch.trust();
  expect(await crosshook(scratch, ["check"])).toMatchObject({
    code: 1,
    stderr: "",
    stdout: `error    .claude/settings.json:5  dead-matcher
  In the matcher, "bash" is not spelt as the tool is, and case counts, so the hook never runs.
  Write "Bash".

Checked 1 hook: 1 error, 0 warnings.
`,
  });
});

test("a finding names its hook by the id that list gives", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", grouped("Stop", [{ command: "echo ok", timeout: 5000 }]));
  const { hooks } = await crosshookJson(scratch, ["list"]);
  const { problems } = await crosshookJson(scratch, ["check"]);
  expect(problems).toMatchObject([{ code: "timeout-unit", hook: hooks[0].id, file: hooks[0].file, line: 9 }]);
});

test("in an untrusted folder it looks at the hooks, runs none, and exits 0 on warnings", async () => {
  const scratch = scratchForTest();
  scratch.write("guard", `#!/bin/sh\ntouch ${scratch.path("ran")}\nexit 2\n`);
  scratch.write(SETTINGS, grouped("Stop", ["./guard $(./guard)"]));
  const { code, stdout } = await crosshook(scratch, ["check", "--host", "cursor"]);
  expect(code).toBe(0);
  for (const found of ["untrusted-project", "relative-path", "stop-loop"]) expect(stdout).toContain(found);
  expect(stdout).toContain("See guard:3.");
  expect(scratch.read("ran")).toBeUndefined();
});

test("a matcher that backtracks without end, and a pipe in a script's place, do not hang it", async () => {
  const scratch = scratchForTest();
  execFileSync("mkfifo", [scratch.path("pipe.sh")]);
  scratch.write(SETTINGS, grouped("PreToolUse", ['sh "$CLAUDE_PROJECT_DIR"/pipe.sh'], "(((.*)*)*)*!"));
  expect(await crosshook(scratch, ["check"])).toMatchObject({ code: 0, stderr: "" });
});

test("control characters from a hook file do not reach the terminal", async () => {
  const scratch = scratchForTest();
  scratch.write(SETTINGS, grouped("Stop", ['"/none/\u001b[2Jguard.sh"']));
  const { stdout } = await crosshook(scratch, ["check"]);
  expect(stdout).toContain("/none/[2Jguard.sh does not exist");
});

test("an unknown host is refused with the names of the known ones", async () => {
  const result = await crosshook(scratchForTest(), ["check", "--host", "vim"]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("grok, claude, cursor") });
});
