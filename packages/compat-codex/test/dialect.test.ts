import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { messagesOf, send, shell } from "../../../test/support/engine.ts";
import { grouped, prints } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const HOOKS = "~/.codex/hooks.json";
const tool = { name: "Bash", input: {}, actions: [shell("ls")] };
const subagent = { id: "1", type: "general-purpose" };
const BODIES = {
  SessionStart: { source: "startup" },
  UserPromptSubmit: { prompt: "go" },
  PreToolUse: { tool },
  PermissionRequest: { tool },
  PostToolUse: { tool, result: { text: "out" } },
  PreCompact: { trigger: "auto" },
  PostCompact: { trigger: "auto" },
  SubagentStart: { subagent },
  SubagentStop: { subagent, loopCount: 0 },
  Stop: { loopCount: 0 },
  Interrupt: { name: "StopCancelled", reason: "user_interrupt" },
  SessionEnd: { reason: "other" },
};

function run(event, handlers, matcher) {
  const scratch = scratchForTest();
  scratch.write(HOOKS, grouped(event, handlers, matcher));
  return send(scratch, "codex", { name: event, ...BODIES[event] });
}

const specific = (hookEventName, fields) => ({ hookSpecificOutput: { hookEventName, ...fields } });
const before = (fields) => specific("PreToolUse", fields);
const request = (decision) => specific("PermissionRequest", { decision });
const DENY = { permissionDecision: "deny", permissionDecisionReason: "no" };
const BLOCK = { decision: "block", reason: "no" };
const STOP = { continue: false };

describe("answers", () => {
  test.for([
    ["PreToolUse", before(DENY), "deny"],
    ["PreToolUse", specific("Stop", DENY), "deny"],
    ["PreToolUse", { ...BLOCK, systemMessage: "hi", continue: true, stopReason: null }, "deny"],
    ["PreToolUse", { ...before(DENY), decision: "block" }, "deny"],
    ["PreToolUse", { ...before(DENY), decision: "approve" }, "deny"],
    ["PreToolUse", { ...before(DENY), reason: "no" }, "deny"],
    ["PreToolUse", { ...before({ permissionDecision: "allow", updatedInput: { command: "x" } }), ...BLOCK }, "none"],
    ["PreToolUse", { ...before({ permissionDecision: "deny" }), ...BLOCK }, "void"],
    ["PreToolUse", { ...before(DENY), decision: "deny" }, "void"],
    ["PreToolUse", { ...before(DENY), version: 1 }, "void"],
    ["PreToolUse", before({ ...DENY, note: 1 }), "void"],
    ["PreToolUse", before({ permissionDecision: "allow" }), "void"],
    ["PreToolUse", before({ updatedInput: { command: "x" } }), "void"],
    ["PreToolUse", before({ permissionDecision: "allow", updatedInput: { cmd: "x" } }), "deny"],
    ["PreToolUse", { decision: "block" }, "void"],
    ["PreToolUse", { decision: "approve" }, "void"],
    ["PreToolUse", { reason: "no" }, "void"],
    ["PreToolUse", { ...BLOCK, ...STOP }, "void"],
    ["PreToolUse", { ...BLOCK, stopReason: "no" }, "void"],
    ["PreToolUse", { ...BLOCK, suppressOutput: true }, "void"],
    ["PermissionRequest", request({ behavior: "deny" }), "deny"],
    ["PermissionRequest", request({ behavior: "allow", updatedInput: {} }), "void"],
    ["PermissionRequest", request({ behavior: "allow", updatedPermissions: [] }), "void"],
    ["PermissionRequest", request({ behavior: "deny", interrupt: true }), "void"],
    ["PermissionRequest", BLOCK, "void"],
    ["PostToolUse", STOP, "block"],
    ["PostToolUse", { ...STOP, suppressOutput: true }, "block"],
    ["PostToolUse", { ...STOP, decision: "approve" }, "void"],
    ["PostToolUse", specific("PostToolUse", { updatedMCPToolOutput: "x" }), "void"],
    ["PostToolUse", { reason: "no" }, "void"],
    ["PostToolUse", { suppressOutput: true }, "void"],
    ["UserPromptSubmit", STOP, "stop"],
    ["UserPromptSubmit", { ...STOP, decision: "block" }, "stop"],
    ["UserPromptSubmit", { decision: "block" }, "void"],
    ["SessionStart", STOP, "stop"],
    ["SessionStart", BLOCK, "void"],
    ["SubagentStart", STOP, "none"],
    ["SubagentStart", BLOCK, "void"],
    ["SubagentStop", BLOCK, "block"],
    ["Stop", { ...BLOCK, ...specific("Stop") }, "void"],
    ["PreCompact", STOP, "stop"],
    ["PostCompact", STOP, "stop"],
    ["PreCompact", BLOCK, "void"],
    ["Interrupt", { systemMessage: "hi" }, "none"],
    ["Interrupt", STOP, "void"],
    ["SessionEnd", BLOCK, "none"],
  ])("on %s, %j is %s", async ([event, answer, wanted]) => {
    const { decision, runs } = await run(event, [prints(answer)]);
    expect([decision, runs[0].status]).toEqual(wanted === "void" ? ["none", "failed"] : [wanted, "ok"]);
  });

  test.for([
    ["PermissionRequest", "echo no >&2; exit 2", "deny", "ok"],
    ["UserPromptSubmit", "echo no >&2; exit 2", "block", "ok"],
    ["SubagentStop", "echo no >&2; exit 2", "block", "ok"],
    ["SessionStart", "echo no >&2; exit 2", "none", "failed"],
    ["PreToolUse", "echo no; exit 2", "none", "failed"],
    ["PreToolUse", "echo note", "none", "ok"],
    ["Stop", "echo note", "none", "failed"],
    ["SessionStart", "echo '[info] note'", "none", "failed"],
  ])("on %s, `%s` gives %s, is %s and adds no context", async ([event, command, decision, status]) => {
    expect(await run(event, [command])).toMatchObject({ decision, context: [], runs: [{ status }] });
  });

  test("a void refusal says what to write", async () => {
    expect(messagesOf(await run("PreToolUse", [prints({ ...BLOCK, version: 1 })]))).toMatch(/"version".*To refuse/);
  });

  test("context counts beside a refusal, and as plain text for a subagent", async () => {
    const denied = await run("PreToolUse", [prints(before({ ...DENY, additionalContext: "hint" }))]);
    expect(denied).toMatchObject({ decision: "deny", context: [expect.stringContaining("hint")] });
    expect((await run("SubagentStart", ["echo hint"], "default")).context).toEqual([expect.stringContaining("hint")]);
  });

  test("after a tool the model gets the reason in preference to the stopReason", async () => {
    const { reason } = await run("PostToolUse", [prints({ ...STOP, stopReason: "for the user", reason: "Redo it" })]);
    expect(reason).toBe("Redo it");
  });

  test("a block after a tool hides the result", async () => {
    const outcome = await run("PostToolUse", [prints(BLOCK), "echo also >&2; exit 2"]);
    expect(outcome).toMatchObject({
      reason: "no\nalso",
      replacement: { text: expect.stringContaining("withheld") },
      problems: [],
    });
  });

  test.for([
    ["PreToolUse", "deny"],
    ["Stop", "block"],
    ["SessionStart", "stop"],
    ["SessionEnd", "none"],
  ])("onFailure on %s gives %s, without the hook's output", async ([event, decision]) => {
    const outcome = await run(event, [{ command: "echo secret >&2; exit 1", onFailure: "block" }]);
    expect(outcome.decision).toBe(decision);
    expect(`${outcome.reason}${outcome.feedback}`).not.toContain("secret");
  });

  test("a hook in the background cannot refuse, and SessionEnd waits for one", async () => {
    const handlers = [{ command: "echo no >&2; exit 2", async: true }];
    expect((await run("PreToolUse", handlers)).decision).toBe("none");
    expect((await run("SessionEnd", handlers)).runs[0].trace.exit).toBe(2);
  });

  test("long context loses its middle to a file, at the entry's own limit", async () => {
    const command = "echo start; seq 5000; echo finish";
    const handlers = [undefined, 100, 20_000, 0].map((additionalContextLimit) => ({ command, additionalContextLimit }));
    const [usual, low, ...whole] = (await run("SessionStart", handlers)).context;
    expect(usual).toMatch(/start\n.*\n500\n.*finish\nThe whole text is in \S+$/s);
    expect(usual).not.toContain("\n2500\n");
    expect(readFileSync(usual.split(" ").at(-1), "utf8")).toContain("\n2500\n");
    expect(low).not.toContain("\n500\n");
    expect(whole).toEqual([expect.stringContaining("\n2500\n"), expect.stringContaining("\n2500\n")]);
  });
});

describe("matching and running", () => {
  test.for([
    ["PreToolUse", "(?i)bash", 1],
    ["PreToolUse", "Read, Bash", 0],
    ["PreCompact", "manual", 0],
    ["SessionEnd", "other", 1],
    ["SubagentStop", "explorer", 0],
    ["Stop", "(", 1],
    ["Interrupt", "never", 1],
  ])("on %s the matcher %s selects %i", async ([event, matcher, count]) => {
    expect((await run(event, ["true"], matcher)).runs).toHaveLength(count);
  });

  test.for([
    ["Edit|Write|apply_patch", { kind: "write", path: "/a", content: "" }, "apply_patch"],
    ["Agent", { kind: "subagent", prompt: "go" }, "spawn_agent"],
    ["*", { kind: "read", path: "/a" }, "Read"],
  ])("under Claude, the matcher %s runs once and sees the real name", async ([matcher, action, name]) => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, grouped("PreToolUse", ["true"], matcher));
    const { runs } = await send(scratch, "claude", action);
    expect(runs.map(({ trace }) => JSON.parse(trace.stdin).tool_name)).toEqual([name]);
  });

  test("identical entries both run, and no variable names the project", async () => {
    const { runs } = await run("PreToolUse", Array(2).fill("echo ${CLAUDE_PROJECT_DIR:-unset}"));
    expect(runs.map(({ trace }) => trace.stdout)).toEqual(["unset\n", "unset\n"]);
  });

  test("a relative script is found after the host has changed folder", async () => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.write(".codex/hooks.json", grouped("PreToolUse", [".codex/guard.sh"]));
    scratch.write(".codex/guard.sh", "#!/bin/sh\njq -r .cwd >&2; exit 2\n");
    const cwd = scratch.path(".codex");
    const input = { hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input: { command: "ls" } };
    const env = { CLAUDE_PROJECT_DIR: scratch.project };
    const outcome = await crosshookJson(scratch, ["fire", "--host", "claude"], { input, env, cwd });
    expect(outcome).toMatchObject({ decision: "deny", reason: cwd });
  });

  test("a tool that failed raises nothing, and a command that exits with an error raises PostToolUse", async () => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, grouped("PostToolUse", ["jq -j .tool_response"]));
    const failure = { name: "PostToolUseFailure", tool, error: "oops" };
    expect((await send(scratch, "claude", failure)).runs).toEqual([]);
    expect((await send(scratch, "claude", { ...failure, exitCode: 3 })).runs[0].trace.stdout).toBe("oops");
  });

  test("an mcp_tool hook goes to the host's evaluator, and its text is an answer", async () => {
    const scratch = scratchForTest();
    const handler = { type: "mcp_tool", server: "policy", tool: "judge", input: { line: "${tool_input.command}" } };
    scratch.write(HOOKS, grouped("PreToolUse", [handler]));
    const evaluate = ({ input }) => JSON.stringify({ decision: "block", reason: `not ${input.line}` });
    expect(await send(scratch, "claude", shell("ls"), { evaluate })).toMatchObject({ reason: "not ls" });
  });
});
