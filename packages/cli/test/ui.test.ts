import { expect, test } from "vitest";
import { crosshook } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";
import { onTerminal } from "./terminal.ts";

const [DOWN, PAGE_DOWN, ESCAPE] = ["\u001b[B", "\u001b[6~", "\u001b"];
const COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]*[1-9][\\d;]*m`);

function withHooks() {
  const scratch = scratchForTest();
  scratch.write("~/.grok/hooks/mine.json", grouped("PreToolUse", ["echo not today >&2; exit 2"], "Bash"));
  scratch.write(
    ".cursor/hooks.json",
    flat("beforeShellExecution", [{ command: "touch ran; echo {}", matcher: "^git push" }]),
  );
  return scratch;
}

async function opened(scratch, env?) {
  const ui = onTerminal(scratch, ["ui"], env);
  await ui.shows("q quit");
  return ui;
}

test("Space disables and enables, f filters, r reloads and q leaves", async () => {
  const scratch = withHooks();
  const ui = await opened(scratch, { CI: "true" });
  expect(ui.screen()).toMatch(/grok, user {2}~\/\.grok\/hooks\/mine\.json\n> +PreToolUse +Bash +5s echo not today/);
  await ui.press(" ", /> +PreToolUse.*\[disabled\]/);
  expect(scratch.read("~/.grok/disabled-hooks")).toBe("global/mine:pre_tool_use[0].hooks[0]\n");
  await ui.press("f", /0\/0 {2}Enabled/);
  await ui.press("f", /1\/2 {2}Disabled/);
  await ui.press(" ", /1\/1 {2}Disabled/);
  scratch.write("~/.claude/settings.json", grouped("Stop", ["true"]));
  await ui.press("fr", /3\/3 {2}All/);
  await ui.press("q");
  expect([await ui.exited, COLOUR.test(ui.output())]).toEqual([0, true]);
});

test("t shows a project's commands and trusts it only on y; until then its hooks cannot be tried", async () => {
  const scratch = withHooks();
  const ui = await opened(scratch);
  await ui.press(`${DOWN}s`, "This hook may not run");
  await ui.press("t", /beforeShellExecution: touch ran[\s\S]*Trust this project\?/);
  await ui.press("Y", /not trusted: /);
  expect([scratch.read("ran"), scratch.read("~/.grok/trusted_folders.toml")]).toEqual([undefined, undefined]);
  await ui.press("ty", "is now trusted");
  await ui.press("s", /Answer +pass[\s\S]*No sample fits its matcher[\s\S]*Input +\{/);
  expect(scratch.read("ran")).toBe("");
  await ui.press("qty", /Hooks.*not trusted: /);
});

test("s shows a hook's input and answer, and Escape stops one that hangs", async () => {
  const scratch = withHooks();
  scratch.write("~/.claude/settings.json", grouped("Stop", ["sleep 600"]));
  const ui = await opened(scratch);
  await ui.press("s", /Answer +deny[\s\S]*Reason +not today[\s\S]*"hookEventName":"pre_tool_use"/);
  await ui.press("qjs", "Running the hook");
  await ui.press(ESCAPE, "The hook was stopped");
});

test("the details say under which agents a hook works, and how", async () => {
  const scratch = withHooks();
  await crosshook(scratch, ["install", "claude"]);
  const ui = await opened(scratch);
  await ui.press("\r", /Works in +Grok: run by the agent itself\n +Claude Code: through the bridge\n/);
  expect(ui.screen()).toContain('Cursor, Codex, Gemini CLI: after "crosshook install"');
});

test("a adds a path, and x removes it after y", async () => {
  const scratch = withHooks();
  scratch.write("~/team/a.json", grouped("Stop", ["echo team"]));
  const ui = await opened(scratch);
  await ui.press("x", "Only a path that was added");
  await ui.press("anowhere\r", "does not exist");
  await ui.press("a~/teamx\u007f\r", /grok, added {2}~\/team\/a\.json/);
  await ui.press("jx", "Remove ~/team?");
  await ui.press("y", "1 hook fewer");
  expect(scratch.read("~/.grok/hooks-paths")).toBe("");
});

test("500 hooks scroll, the selection survives a resize, and NO_COLOR leaves no styling", async () => {
  const scratch = scratchForTest();
  scratch.write(
    "~/.cursor/hooks.json",
    flat(
      "stop",
      Array.from({ length: 500 }, (_, index) => `echo ${index + 1} \u001b[31m日本語`),
    ),
  );
  const ui = await opened(scratch, { NO_COLOR: "1" });
  await ui.press(PAGE_DOWN, /Hooks {2}(?!1\/)\d+\/500/);
  await ui.press("Gk", /499\/500[\s\S]*> .*echo 499/);
  for (const [columns, rows] of [
    [50, 10],
    [20, 4],
    [140, 50],
  ]) {
    ui.resize(columns, rows);
    await ui.shows(new RegExp(`^Hooks {2}499/500[^>]*> +stop[^>]*${columns === 140 ? "Enter details" : "Spc"}[^>]*$`));
  }
  await ui.press("\u0003");
  expect([await ui.exited, COLOUR.test(ui.output())]).toEqual([0, false]);
});

test("p lists the problems that belong to no hook", async () => {
  const scratch = withHooks();
  scratch.write("~/.claude/settings.json", "{ nope");
  const ui = await opened(scratch);
  expect(ui.screen()).toMatch(/p: \d other problem/);
  await ui.press("p", /settings\.json:1\n +error: This file is not valid JSON/);
});

test("without a terminal, ui points to list", async () => {
  expect(await crosshook(withHooks(), ["ui"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("crosshook list"),
  });
});

test.for([
  ["y\r", 0],
  ["\r", 1],
])("on a terminal, trust shows the commands and asks: %j exits %i", async ([answer, code]) => {
  const scratch = withHooks();
  const trust = onTerminal(scratch, ["trust"]);
  await trust.shows(/touch ran[\s\S]*Trust it\?/);
  await trust.press(answer);
  expect([await trust.exited, scratch.read("~/.grok/trusted_folders.toml") !== undefined]).toEqual([code, code === 0]);
});

test("the pane shows what check finds in the selected hook", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", ["exit 2"], "bash"));
  expect((await opened(scratch)).screen()).toMatch(/Check +error: In the matcher, "bash" is not spelt/);
});
