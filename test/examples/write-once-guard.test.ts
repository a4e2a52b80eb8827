import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { crosshookJson, node } from "../support/cli.ts";
import { copyGuard } from "../support/examples.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { FORMATS } from "../support/served.ts";

function project(...formats: string[]) {
  const scratch = scratchForTest();
  copyGuard(scratch, ...formats);
  scratch.trust();
  const send = async (payload: object) => {
    const { code, stdout } = await node(scratch, ["guard.mjs"], { input: { cwd: scratch.project, ...payload } });
    expect(code).toBe(0);
    return stdout;
  };
  return { scratch, send };
}

test("check finds only that Codex has yet to trust the project", async () => {
  const { scratch } = project(...Object.keys(FORMATS));
  expect(await crosshookJson(scratch, ["check"])).toMatchObject({
    problems: [{ code: "awaiting-approval" }],
  });
});

test.for(Object.keys(FORMATS))("its entries for %s guard a lockfile", async (format) => {
  const { scratch } = project(format);
  const fired = await crosshookJson(scratch, ["fire", "--host", format, "--write", "package-lock.json"]);
  expect(fired).toMatchObject({ decision: "deny", reason: expect.stringContaining("package manager") });
});

test.for([
  ["git push -f", true],
  ["git -C app push origin main --force-with-lease", true],
  ["git push origin +main", true],
  ["git push origin '+main'", true],
  ["git push \\\n  --force", true],
  ["git push --follow-tags origin my-fix && rm -f log", false],
])("%s is refused: %s", async ([command, refused]) => {
  const reply = await project().send({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });
  expect(reply.includes("Forced pushes")).toBe(refused);
});

test("a conflict marker keeps the agent working, and a folder without git does not", async () => {
  const { scratch, send } = project();
  const stop = () => send({ hook_event_name: "Stop" });
  expect(await stop()).not.toContain("block");
  scratch.write("a.txt", "<<<<<<< ours\n");
  scratch.git("add", "a.txt");
  expect(JSON.parse(await stop())).toMatchObject({ decision: "block", reason: expect.stringContaining("a.txt:1") });
  expect(await send({ hook_event_name: "Stop", stop_hook_active: true })).not.toContain("block");
  rmSync(scratch.path(".git"), { recursive: true });
  expect(await stop()).not.toContain("block");
});
