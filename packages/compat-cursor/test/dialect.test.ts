import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { load, messagesOf, send, shell, statesOf } from "../../../test/support/engine.ts";
import { flat, grouped, prints } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const HOOKS = "~/.cursor/hooks.json";

function outcomeOf(event, entries, what = shell("ls")) {
  const scratch = scratchForTest();
  scratch.write(HOOKS, flat(event, entries));
  return send(scratch, "claude", what);
}

const [ALLOW, DENY] = ["allow", "deny"].map((permission) => `echo '{"permission":"${permission}"}'`);
const nested = (fields) => prints({ hookSpecificOutput: fields });

describe("an answer is found and judged as Cursor does it", () => {
  test.for([
    ["beforeShellExecution", `echo checking; ${ALLOW}`, "none"],
    ["beforeShellExecution", `${DENY}; ${ALLOW}`, "none"],
    ["beforeShellExecution", `${DENY}; echo '{"log":"}"}'`, "deny"],
    ["beforeShellExecution", `${ALLOW}; echo done`, "deny"],
    ["beforeShellExecution", prints({ permission: "allow", user_message: null }), "deny"],
    ["beforeShellExecution", "echo 42", "deny"],
    ["beforeShellExecution", `${DENY}; exit 3`, "none"],
    ["beforeShellExecution", `${DENY}; kill -9 $$`, "deny"],
    ["beforeShellExecution", prints({ continue: false, decision: "block" }), "none"],
    ["preToolUse", prints({ decision: "block", reason: "no" }), "deny"],
    ["preToolUse", prints({ permission: "allow", hookSpecificOutput: { permissionDecision: "deny" } }), "deny"],
    ["preToolUse", nested({ permissionDecision: "defer" }), "deny"],
    ["preToolUse", nested({ permissionDecision: "allow" }), "none"],
    ["preToolUse", nested({ hookEventName: "Stop", permissionDecision: "deny" }), "none"],
  ])("%s: %s gives %s", async ([event, command, decision]) => {
    expect((await outcomeOf(event, [command])).decision).toBe(decision);
  });
});

test("the first rewrite wins", async () => {
  const rewrites = [{}, { command: "first" }, { command: "second" }].map((updated_input) => prints({ updated_input }));
  expect((await outcomeOf("preToolUse", rewrites)).updatedInput).toEqual({ command: "first" });
});

test("a rewrite that Cursor would drop is dropped, and reported", async () => {
  const outcome = await outcomeOf("preToolUse", [prints({ updated_input: { content: "other" } })], {
    kind: "write",
    path: "/a",
    content: "x",
  });
  expect([outcome.updatedInput, messagesOf(outcome)]).toEqual([undefined, expect.stringContaining('"content"')]);
});

test("too much context is dropped, and refuses the call beside a hook that fails closed", async () => {
  const long = (mark) => prints({ additional_context: mark.repeat(6000) });
  expect(await outcomeOf("preToolUse", [long("a"), long("b")])).toMatchObject({ decision: "none", context: [] });
  expect((await outcomeOf("preToolUse", [long("a"), { command: long("b"), failClosed: true }])).decision).toBe("deny");
});

test("the variables from sessionStart reach the session's later hooks", async () => {
  const scratch = scratchForTest();
  const hooks = {
    ...flat("sessionStart", [prints({ env: { TEAM: "blue" } })]).hooks,
    ...flat("preToolUse", ["echo $TEAM; exit 2"]).hooks,
  };
  scratch.write(HOOKS, { hooks });
  const memory = new Map();
  await send(scratch, "grok", { name: "SessionStart", source: "startup" }, { memory });
  expect((await send(scratch, "grok", shell("ls"), { memory })).reason).toBe("blue");
});

test("a stop hook learns the last reply from afterAgentResponse under any host", async () => {
  const scratch = scratchForTest();
  const hooks = {
    ...flat("afterAgentResponse", ["jq -r .text > reply"]).hooks,
    ...flat("stop", ["jq -R '{followup_message: .}' reply"]).hooks,
  };
  scratch.write(HOOKS, { hooks });
  expect((await send(scratch, "claude", { name: "Stop", loopCount: 0, lastMessage: "Half done" })).reason).toBe(
    "Half done",
  );
});

test("with two repositories open, a file tool runs the hooks of the one that holds the file", async () => {
  const scratch = scratchForTest();
  scratch.git("init", "../other");
  const roots = [scratch.project, scratch.path("../other")];
  scratch.trust(...roots);
  for (const root of roots) scratch.write(`${root}/.cursor/hooks.json`, flat("preToolUse", ["pwd; exit 2"]));
  const reasonFor = async (tool_name, tool_input) => {
    const input = { hook_event_name: "preToolUse", workspace_roots: roots, tool_name, tool_input };
    return (await crosshookJson(scratch, ["fire", "--host", "cursor"], { input })).reason;
  };
  expect(await reasonFor("Read", { file_path: `${roots[1]}/a.txt` })).toBe(roots[1]);
  expect(await reasonFor("Shell", { command: "ls" })).toBe(roots.join("\n"));
});

test("a plugin's hooks speak the dialect that its file is written in", async () => {
  const scratch = scratchForTest();
  scratch.write(
    "~/.cursor/plugins/local/a/hooks/hooks.json",
    flat("preToolUse", ["echo '${CURSOR_PLUGIN_ROOT}' $PWD; exit 2"]),
  );
  scratch.write("~/.cursor/plugins/local/b/hooks/hooks.json", grouped("PreToolUse", ["jq -r .tool_name >&2; exit 2"]));
  const root = scratch.path("~/.cursor/plugins/local/a");
  expect((await send(scratch, "grok", shell("ls"))).reason).toBe(`Bash\n${root} ${root}`);
});

test("a project file behind a symbolic link is refused, and the user is told", () => {
  const scratch = scratchForTest();
  scratch.trust();
  mkdirSync(scratch.path(".cursor"));
  symlinkSync(scratch.write("~/elsewhere.json", flat("stop", ["true"])), scratch.path(".cursor/hooks.json"));
  expect([statesOf(load(scratch)), messagesOf(load(scratch))]).toEqual([
    ["off"],
    expect.stringContaining("symbolic link"),
  ]);
});
