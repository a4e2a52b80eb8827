import { gemini } from "@crosshook/compat-gemini";
import { decodeEvent, narrow, senderOf } from "@crosshook/core";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { expect, test } from "vitest";
import { capturedPayloads, filledIn } from "../../../test/support/fixtures.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const context = { env: {}, cwd: "/project" };
const captured = capturedPayloads("gemini").map((each) => filledIn(each, { home: "/home", project: "/project" }));
const decode = (start, changes) =>
  decodeEvent(gemini, { ...captured.find(({ label }) => label.startsWith(start)).payload, ...changes }, context).value;
const { tools } = gemini.host;

test("every captured payload is recognised as Gemini's, and no other agent's is", () => {
  expect(new Set(captured.map(({ payload }) => senderOf(builtInAdapters, payload, context)))).toEqual(
    new Set([gemini]),
  );
  const others = builtInAdapters.flatMap((other) => (other === gemini ? [] : capturedPayloads(other.format)));
  expect(others.filter(({ payload }) => gemini.host.recognises(payload, { GEMINI_SESSION_ID: "outer" }))).toEqual([]);
});

test.for([
  ["PreCompress", {}, { name: "Native" }],
  ["PreCompress", { trigger: "manual" }, { name: "PreCompact" }],
  ["BeforeModel", {}, { name: "Native" }],
  ["Notification", {}, { type: "permission_prompt" }],
  ["AfterAgent/retry", {}, { name: "Stop", loopCount: 1 }],
  ["AfterTool/run_shell_command", {}, { result: { text: "hi", exitCode: 0 } }],
  ["AfterTool/run_shell_command (exit", {}, { result: { text: "oops", exitCode: 3 } }],
  ["AfterTool/read_file (error)", {}, { name: "PostToolUseFailure", error: "File not found: /project/nope.txt" }],
  ["AfterTool/write_file", {}, { result: { created: true }, tool: { actions: [{ path: "/project/a.txt" }] } }],
  ["AfterTool/mcp", {}, { result: { text: "saved milk" } }],
  [
    "BeforeTool/mcp",
    { tool_name: "mcp_my_notes_add", mcp_context: { server_name: "my_notes", tool_name: "add" } },
    { tool: { actions: [{ kind: "mcp", server: "my_notes", tool: "add" }] } },
  ],
])("%s with %j is %j", ([label, changes, wanted]) => {
  expect(decode(label, changes)).toMatchObject(wanted);
});

test.for([
  ["write_file", "@keys/new.pem", ["keys/new.pem"]],
  ["read_file", "@/keys/a.pem", ["keys/a.pem"]],
  ["write_file", "@types/new.d.ts", ["@types/new.d.ts"]],
  ["read_file", "keys%2Fa%2epem", ["keys/a.pem"]],
  ["write_file", "100%.txt", ["100%.txt"]],
  ["write_file", "ke\0ys/a.pem", ["keys/a.pem"]],
  ["write_file", "a.pem", ["a.pem"]],
  ["replace", "a.pem", ["keys/a.pem", "old/keys/a.pem"]],
  ["replace", "keys/a.pem", ["keys/a.pem"]],
  ["replace", "missing.pem", ["missing.pem"]],
])("%s on %j touches %j", ([tool_name, file_path, wanted]) => {
  const scratch = scratchForTest();
  for (const file of ["keys/a.pem", "old/keys/a.pem", "@types/a.d.ts"]) scratch.write(file, "x");
  const { tool } = decode("BeforeTool/", {
    cwd: scratch.project,
    tool_name,
    tool_input: { file_path, old_string: "x" },
  });
  expect(tool.actions.map(({ path }) => path)).toEqual(wanted.map((path) => scratch.path(path)));
});

test("a fetch is one action for each address, and a rewrite changes only its own", () => {
  const input = { prompt: "Compare http://a/1 with http://a/12" };
  const actions = tools.actions("web_fetch", input, "/");
  expect(actions.map(({ url }) => url)).toEqual(["http://a/1", "http://a/12"]);
  const { value } = tools.apply({ name: "web_fetch", input, actions }, 0, { url: "http://b" });
  expect(value).toEqual({ prompt: "Compare http://b with http://a/12" });
});

test("a rewrite keeps the fields that only Gemini has", () => {
  const { tool } = decode("BeforeTool/replace");
  expect(tools.apply(tool, 0, { newText: "z" }).value).toEqual({ ...tool.input, new_string: "z" });
});

test.for([
  ["BeforeTool/", { decision: "allow" }, {}],
  ["BeforeTool/", { decision: "deny", feedback: ["f"] }, { decision: "deny", reason: "f" }],
  ["BeforeTool/", { decision: "ask", reason: "Sure?" }, { decision: "ask", systemMessage: "Sure?" }],
  ["BeforeTool/", { updatedInput: { command: "x" } }, { hookSpecificOutput: { tool_input: { command: "x" } } }],
  ["BeforeTool/", { decision: "stop", reason: "r" }, { continue: false, stopReason: "r" }],
  ["AfterTool", { decision: "block", feedback: ["f"] }, { hookSpecificOutput: { additionalContext: "f" } }],
  ["AfterTool", { replacement: { text: "new" }, context: ["c"] }, { decision: "deny", reason: "new\n\nc" }],
  ["BeforeAgent", { decision: "block", reason: "r" }, { decision: "deny", reason: "r" }],
  ["AfterAgent", { decision: "block", feedback: ["f"], context: ["c"] }, { decision: "deny", reason: "f\n\nc" }],
  ["SessionEnd", { userMessages: ["m"] }, { systemMessage: "m" }],
])("on %s, %j is printed as %j", ([label, fields, wanted]) => {
  const event = decode(label);
  const outcome = { decision: "none", feedback: [], context: [], userMessages: [], runs: [], problems: [], ...fields };
  const { stdout } = gemini.host.reply(narrow(outcome, event, gemini.host.abilities(event), "Gemini CLI"), event);
  expect(JSON.parse(stdout)).toEqual(wanted);
});
