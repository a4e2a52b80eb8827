import { codex } from "@crosshook/compat-codex";
import { decodeEvent, narrow, senderOf } from "@crosshook/core";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { expect, test } from "vitest";
import { capturedPayloads, filledIn } from "../../../test/support/fixtures.ts";

const context = { env: {}, cwd: "/project" };
const captured = capturedPayloads("codex").map((each) => filledIn(each, { home: "/home", project: "/project" }));
const decode = (payload) => decodeEvent(codex, payload, context).value;
const specific = (hookEventName, fields) => ({ hookSpecificOutput: { hookEventName, ...fields } });
const denies = (reason) =>
  specific("PreToolUse", { permissionDecision: "deny", permissionDecisionReason: expect.stringMatching(reason) });

test("every captured payload is recognised as Codex's, and no other agent's is", () => {
  expect(new Set(captured.map(({ payload }) => senderOf(builtInAdapters, payload, context)))).toEqual(new Set([codex]));
  const others = builtInAdapters.flatMap((other) => (other === codex ? [] : capturedPayloads(other.format)));
  expect(others.filter(({ payload }) => codex.host.recognises(payload, {}))).toEqual([]);
});

test("a call's own folder places its files, and never the project", () => {
  const command = "*** Begin Patch\n*** Add File: a\n*** End Patch";
  const call = { hook_event_name: "PreToolUse", cwd: "/elsewhere", tool_input: { command } };
  const session = { cwd: "/project", roots: ["/project"] };
  expect(decode({ ...call, tool_name: "Bash" })).toMatchObject({ session, tool: { actions: [{ cwd: "/elsewhere" }] } });
  expect(decode({ ...call, tool_name: "apply_patch", workspace_cwd: "/project" })).toMatchObject({
    session,
    tool: { actions: [{ path: "/elsewhere/a" }] },
  });
});

test.for([
  ["PreToolUse", {}, undefined],
  ["PreToolUse", { decision: "allow", context: ["c"] }, specific("PreToolUse", { additionalContext: "c" })],
  ["PreToolUse", { decision: "deny", reason: " " }, denies(/refused/)],
  ["PreToolUse", { decision: "ask" }, denies(/confirm/)],
  ["PreToolUse", { decision: "stop" }, denies(/ended this turn/)],
  [
    "PreToolUse",
    { updatedInput: { command: "x" } },
    specific("PreToolUse", { permissionDecision: "allow", updatedInput: { command: "x" } }),
  ],
  ["PermissionRequest", { decision: "ask" }, undefined],
  ["PermissionRequest", { decision: "allow" }, specific("PermissionRequest", { decision: { behavior: "allow" } })],
  [
    "PermissionRequest",
    { decision: "allow", updatedInput: { command: "x" } },
    specific("PermissionRequest", { decision: { behavior: "deny", message: expect.stringMatching(/rewrote/) } }),
  ],
  ["PostToolUse", { decision: "block", feedback: ["f"] }, specific("PostToolUse", { additionalContext: "f" })],
  ["PostToolUse", { replacement: { text: "new" } }, { decision: "block", reason: "new" }],
  ["UserPromptSubmit", { decision: "block", reason: "r" }, { decision: "block", reason: "r" }],
  ["Stop", { decision: "block", feedback: ["f"], context: ["c"] }, { decision: "block", reason: "f\n\nc" }],
  ["Stop", { decision: "stop", reason: "r" }, { continue: false, stopReason: "r" }],
  ["PreCompact", { decision: "block", reason: "r" }, { continue: false, stopReason: "r" }],
  ["Interrupt", { userMessages: ["m"], context: ["c"] }, { systemMessage: "m" }],
  ["SessionEnd", { userMessages: ["m"] }, undefined],
])("on %s, %j is printed in a form that Codex accepts", ([name, fields, wanted]) => {
  const event = decode(captured.find(({ payload }) => payload.hook_event_name === name).payload);
  const outcome = { decision: "none", feedback: [], context: [], userMessages: [], runs: [], problems: [], ...fields };
  const { stdout } = codex.host.reply(narrow(outcome, event, codex.host.abilities(event), "Codex"), event);
  expect(stdout ? JSON.parse(stdout) : undefined).toEqual(wanted);
  const answer = codex.dialect.read({ type: "exit", code: 0, stdout, stderr: "" }, {}, { event: name });
  expect(answer.failure).toBeUndefined();
});
