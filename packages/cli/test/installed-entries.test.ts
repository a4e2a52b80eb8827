import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { installFromCopy, snapshot } from "../../../test/support/installed.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const CURSOR = "~/.cursor/hooks.json";
const listed = async (scratch) => (await crosshookJson(scratch, ["list"])).hooks.map(({ target }) => target);

/** Runs an installed entry as Cursor would, with only `~/bin` on PATH. */
function call(scratch, file, event) {
  const [{ command }] = JSON.parse(scratch.read(file)).hooks[event];
  const env = { PATH: scratch.path("~/bin") };
  const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", command], {
    cwd: scratch.project,
    env,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

const standIn = (name) => `#!/bin/sh\necho ${name} "$@"\n`;

test("a user's entry falls back to PATH once crosshook has moved, and with none there it fails visibly", () => {
  const scratch = scratchForTest();
  installFromCopy(scratch, "moved", "cursor")();
  expect(call(scratch, CURSOR, "preToolUse")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not found"),
  });
  const start = call(scratch, CURSOR, "sessionStart");
  expect([start.status, JSON.parse(start.stdout).additional_context]).toEqual([
    0,
    expect.stringContaining("not found"),
  ]);

  // A crosshook that cannot start for want of Node is as good as none.
  scratch.write("~/bin/crosshook", "#!/usr/bin/env node\n");
  expect(call(scratch, CURSOR, "sessionStart")).toEqual(start);
  scratch.write("~/bin/crosshook", standIn("global"));
  expect(call(scratch, CURSOR, "preToolUse").stdout).toBe("global run --host cursor\n");
});

test("a project's entry prefers the project's crosshook, and an exclusive one refuses only at gates", async () => {
  const scratch = scratchForTest();
  await crosshook(scratch, ["install", "cursor", "--scope", "project", "--exclusive"]);
  const at = (event) => call(scratch, ".cursor/hooks.json", event);
  const events = ["preToolUse", "beforeSubmitPrompt", "postToolUse", "stop", "sessionStart"];
  expect(events.map((event) => at(event).status)).toEqual([2, 2, 1, 1, 0]);

  scratch.write("~/bin/crosshook", standIn("global"));
  expect(at("preToolUse").stdout).toBe("global run --host cursor --project .\n");
  scratch.write("node_modules/.bin/crosshook", standIn("local"));
  expect(at("preToolUse").stdout).toBe("local run --host cursor --project .\n");
});

test("a command that does nothing but call the bridge is no hook, and one that only mentions it is", async () => {
  const scratch = scratchForTest();
  const own = [
    "crosshook run --host claude",
    "npx -y crosshook run --host=grok",
    "node '/a b/crosshook.cjs' run --host claude",
    { command: "crosshook", args: ["run", "--host", "claude"] },
  ];
  const users = [
    "echo crosshook run --host claude",
    "grep -q 'crosshook run --host' && exit 2",
    "./guard.sh; crosshook run --host claude",
    "./not-crosshook run --host claude",
    "./guard.sh # crosshook run --host claude",
    "crosshook log --host claude",
  ];
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", [...own, ...users]));
  expect(await listed(scratch)).toEqual(users);
});

test("entries, switches and receipts as the first release stored them are recognised, renewed and removed", async () => {
  const scratch = scratchForTest();
  const find = `exec /bin/sh -c ': crosshook; try() { command -v "$1" >/dev/null && { command -v node || "$1" --version; } >/dev/null 2>&1 && exec "$@"; };`;
  const missing = `try crosshook "$@"; printf "%s\\n" "crosshook was not found" >&2; exit 1'`;
  const user = `${find} [ -f "$1" ] && { [ -x "$0" ] && exec "$0" "$@"; try node "$@"; }; shift; ${missing} /old/node '/o d/crosshook.cjs' run --host cursor`;
  const project = `${find} try "$0" "$@"; ${missing} "$CLAUDE_PROJECT_DIR"/node_modules/.bin/crosshook run --host claude --project "$CLAUDE_PROJECT_DIR"`;
  scratch.write(CURSOR, flat("preToolUse", [user, "mine", { command: "guard", matcher: "^crosshook-placeholder$" }]));
  scratch.write(".claude/settings.json", grouped("Stop", [project]));
  scratch.write(
    "~/.grok/config.toml",
    "[compat.claude] # crosshook\nhooks = false # crosshook\n\n[compat.cursor]\nhooks = false # crosshook, was true\n",
  );
  scratch.write("~/.grok/hooks/crosshook.json", {
    ...grouped("Stop", [user.replace("--host cursor", "--host grok")]),
    crosshook: { switchedOff: ["compat.claude.hooks", "compat.cursor.hooks"] },
  });
  const sha256 = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  const receipt = { restore: { sha256, splices: [[0, 0, "{ }"]] } };
  scratch.write("~/.local/state/crosshook/installs.json", {
    version: 1,
    files: { [scratch.path(".claude/settings.json")]: receipt },
  });
  expect(await listed(scratch)).toEqual(["mine"]);

  await crosshook(scratch, ["install", "cursor"]);
  expect(JSON.parse(scratch.read(CURSOR)).hooks.preToolUse).toMatchObject([
    { command: expect.stringContaining(process.execPath) },
    { command: "mine" },
  ]);

  await crosshook(scratch, ["uninstall"]);
  await crosshook(scratch, ["uninstall", "--scope", "project"]);
  expect(JSON.parse(scratch.read(CURSOR))).toEqual(flat("preToolUse", ["mine"]));
  expect(scratch.read("~/.grok/config.toml")).toBe("\n[compat.cursor]\nhooks = true\n");
  expect(scratch.read(".claude/settings.json")).toBe("{ }");
  expect(scratch.read("~/.grok/hooks/crosshook.json")).toBeUndefined();
  expect(snapshot(scratch)).not.toHaveProperty([scratch.path("~/.local")]);
});
