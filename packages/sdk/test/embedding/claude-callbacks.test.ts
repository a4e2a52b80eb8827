import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";
import { builtInAdapters, claudeCallbacks, deny, toClaudeHooks } from "@crosshook/sdk";
import { migrate } from "@crosshook/sdk/manage";
import { describe, expect, test } from "vitest";
import { bareEnv } from "../../../../test/support/scratch.ts";
import {
  CLAUDE,
  CURSOR,
  embed,
  endsAfter,
  fakeTimers,
  flat,
  grouped,
  type Host,
  never,
  prints,
  saves,
  shell,
  specific,
} from "./host.ts";

const answers = (answer: unknown) => [{ hooks: [async () => answer] }];
const throws = () => Promise.reject(new Error("secret"));

test("a callback gets (input, toolUseID, { signal }), with the original input, once for each listing", async () => {
  const rewrites = prints(specific("PreToolUse", { updatedInput: { command: "pwd" } }));
  const { hooks, begin } = await embed({ [CLAUDE]: grouped("PreToolUse", [rewrites]) });
  const calls: Parameters<HookCallback>[] = [];
  const callback: HookCallback = async (...args) => {
    calls.push(args);
    return {};
  };
  const PreToolUse = ["Edit|Bash", "^Ba", "Read"].map((matcher) => ({ matcher, hooks: [callback] }));
  hooks.use(claudeCallbacks({ PreToolUse, Stop: [{ hooks: [callback] }] }));
  const { session, turn } = await begin();
  await turn.runTool({ name: "runCommand", input: { command: "ls" }, id: "call-1" }, () => "");
  await turn.stop();
  const input = { session_id: session.id, tool_name: "Bash", tool_input: { command: "ls" } };
  const gate = [input, "call-1", { signal: expect.any(AbortSignal) }];
  expect(calls).toMatchObject([gate, gate, [{ hook_event_name: "Stop" }, turn.id, {}]]);
});

test("answers mean what they do in Claude", async () => {
  const { hooks, run } = await embed();
  const withAnswer = async (fields: object, ask?: () => boolean) => {
    const off = hooks.use(claudeCallbacks({ PreToolUse: answers(specific("PreToolUse", fields)) }));
    return run("ls", { permission: () => "ask", ask }).finally(off);
  };
  const updatedInput = { command: "pwd" };
  expect(await withAnswer({ permissionDecision: "allow", updatedInput })).toMatchObject({ output: "ran pwd" });
  expect(await withAnswer({ permissionDecision: "ask", updatedInput }, () => true)).toMatchObject({
    output: "ran pwd",
  });
  expect(await withAnswer({ permissionDecision: "deny" }, () => true)).toMatchObject({ by: "hook" });
  expect(await withAnswer({ permissionDecision: "defer" })).toMatchObject({ status: "deferred" });
  expect(await withAnswer({})).toMatchObject({ by: "host" });
});

test("{ async: true } decides nothing", async () => {
  const { hooks, run, reports } = await embed();
  hooks.use(claudeCallbacks({ PreToolUse: answers({ async: true, asyncTimeout: 5, decision: "block" }) }));
  expect(await run()).toMatchObject({ status: "ok" });
  expect(reports).toEqual([]);
});

test.for<[string, () => unknown]>([
  ["returning nothing", async () => {}],
  ["an invalid answer", async () => ({ decision: "deny" })],
  ["throwing", throws],
])('%s is a failure, which onFailure: "block" makes a refusal', async ([, callback]) => {
  const { hooks, run, said } = await embed();
  hooks.use(claudeCallbacks({ PreToolUse: [{ hooks: [callback] }] }));
  expect(await run()).toMatchObject({ status: "ok" });
  expect(said("failure")).toHaveLength(1);
  hooks.use(claudeCallbacks({ PreToolUse: [{ hooks: [callback], onFailure: "block" }] }));
  const { toModel } = await run();
  expect(toModel).toMatch(/^Hook denied: .*failed; blocking because onFailure is "block"/);
  expect(toModel).not.toContain("secret");
});

test('onFailure: "block" is feedback after a tool, refuses a compaction, and is ignored at a stop', async () => {
  const { hooks, begin } = await embed();
  const failing = [{ hooks: [throws], onFailure: "block" as const }];
  hooks.use(claudeCallbacks({ PostToolUse: failing, PreCompact: failing, Stop: failing }));
  const { session, turn } = await begin();
  expect((await shell(turn)).toModel).toMatch(/^ran ls.*blocking because/s);
  expect(await session.compact({ trigger: "auto" }, () => "")).toHaveProperty("blocked");
  expect(await turn.stop()).toMatchObject({ continue: false });
});

test("a timeout refuses a call or a prompt, keeps a result, and lets a stop happen", async () => {
  const { hooks, begin } = await embed();
  const { session, turn } = await begin();
  const signals: AbortSignal[] = [];
  const hangs: HookCallback = (_input, _id, { signal }) => {
    signals.push(signal);
    return never();
  };
  fakeTimers();
  hooks.use(claudeCallbacks({ PostToolUse: [{ hooks: [hangs], timeout: 2 }], Stop: [{ hooks: [hangs] }] }));
  expect(await endsAfter(2000, shell(turn))).toMatchObject({ toModel: "ran ls" });
  const refuses = () => ({ decision: "block", reason: "Another's reason" });
  hooks.use(claudeCallbacks({ PreToolUse: [{ hooks: [hangs, refuses] }], UserPromptSubmit: [{ hooks: [hangs] }] }));
  expect((await endsAfter(600_000, shell(turn))).toModel).toMatch(/did not respond.*Another's reason/s);
  expect(await endsAfter(600_000, turn.stop())).toMatchObject({ continue: false });
  expect((await endsAfter(30_000, session.prompt("again"))).blocked).toContain("did not respond");
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true, true]);
});

test("an unknown event throws", () => {
  expect(() => claudeCallbacks({ preToolUse: [] })).toThrow('"preToolUse"');
});

describe("an engine as the Claude Agent SDK's hooks", () => {
  function gate({ hooks, scratch }: Host): Promise<object> | undefined {
    const input = { hook_event_name: "PreToolUse", session_id: "s", cwd: scratch.project, transcript_path: "" };
    const call = { tool_name: "Bash", tool_input: { command: "ls" }, tool_use_id: "t" };
    return toClaudeHooks(hooks).PreToolUse?.[0]?.hooks[0]?.({ ...input, ...call }, "t", new AbortController());
  }

  test("runs other formats' files and callbacks, and leaves Claude's settings to Claude", async () => {
    const host = await embed({
      [CLAUDE]: grouped("PreToolUse", [saves("claude")]),
      [CURSOR]: flat("beforeShellExecution", [prints({ permission: "deny", agent_message: "Cursor says no" })]),
    });
    host.hooks.on("PreToolUse", () => deny("So do I"));
    expect(await gate(host)).toMatchObject({
      hookSpecificOutput: {
        permissionDecision: "deny",
        permissionDecisionReason: expect.stringMatching(/Cursor.*do I/s),
      },
    });
    expect(host.saved("claude")).toEqual([]);
  });

  test("runs an extra Claude file, which Claude does not know of", async () => {
    const { scratch } = await embed({ "policy.json": grouped("PreToolUse", ["echo policy >&2; exit 2"]) });
    const host = await embed({}, { extra: [{ format: "claude", file: scratch.path("policy.json") }] });
    expect(JSON.stringify(await gate(host))).toMatch(/"deny".*policy/);
  });

  test("raises the session's start and end, of which Claude tells no callback", async () => {
    const host = await embed();
    const heard = host.hear("SessionStart", "PreToolUse", "SessionEnd");
    await Promise.all([gate(host), gate(host)]);
    await host.hooks.close();
    expect(heard.map(({ name }) => name)).toEqual(["SessionStart", "PreToolUse", "PreToolUse", "SessionEnd"]);
  });

  test("runs a guard that was migrated into Claude's settings, which the query may not read", async () => {
    const host = await embed({ [CURSOR]: flat("beforeShellExecution", [prints({ permission: "deny" })]) });
    const { home, project: cwd } = host.scratch;
    const program = { node: process.execPath, script: `${home}/crosshook.js` };
    await migrate({ adapters: builtInAdapters, from: "cursor", to: "claude", cwd, env: bareEnv(home), ...program });
    expect(host.scratch.read(CLAUDE)).toContain("exec");
    expect(await gate(host)).toMatchObject({ hookSpecificOutput: { permissionDecision: "deny" } });
  });

  test("refuses a call that close() cuts off, and those that come later", async () => {
    const host = await embed();
    host.hooks.on("PreToolUse", never);
    const pending = gate(host);
    await host.hooks.close();
    expect([await pending, await gate(host)]).toMatchObject([{ decision: "block" }, { decision: "block" }]);
  });
});
