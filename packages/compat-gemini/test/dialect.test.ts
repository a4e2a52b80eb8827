import { describe, expect, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { messagesOf, send, shell } from "../../../test/support/engine.ts";
import { grouped, prints } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const SETTINGS = "~/.gemini/settings.json";
const tool = { name: "Bash", input: {}, actions: [{ ...shell("ls"), description: "List" }] };
const BODIES = {
  SessionStart: { name: "SessionStart", source: "startup" },
  BeforeAgent: { name: "UserPromptSubmit", prompt: "go" },
  BeforeTool: { name: "PreToolUse", tool },
  AfterTool: { name: "PostToolUse", tool, result: { text: "out" } },
  AfterAgent: { name: "Stop", loopCount: 0 },
  Notification: { name: "Notification", type: "permission_prompt" },
  PreCompress: { name: "PreCompact", trigger: "manual" },
  SessionEnd: { name: "SessionEnd", reason: "logout" },
};

function run(event, handlers, group, body = BODIES[event]) {
  const scratch = scratchForTest();
  const file = grouped(event, handlers);
  Object.assign(file.hooks[event][0], group);
  scratch.write(SETTINGS, file);
  return send(scratch, "claude", body);
}

const DENY = prints({ decision: "deny", reason: "no" });
const STOP = prints({ continue: false, decision: "deny" });
const specific = (hookSpecificOutput) => prints({ hookSpecificOutput });

describe("answers", () => {
  test.for([
    ["BeforeTool", "./missing.sh", "deny"],
    ["BeforeTool", "echo no; exit 3", "deny"],
    ["BeforeTool", "echo 42; exit 2", "none"],
    ["BeforeTool", "echo no; kill -9 $$", "none"],
    ["BeforeTool", prints(JSON.stringify({ decision: "block" })), "deny"],
    ["BeforeTool", prints({ decision: "deny", unknown: 1 }), "deny"],
    ["BeforeTool", STOP, "stop"],
    ["BeforeTool", specific({ tool_input: { description: "partial" } }), "deny"],
    ["AfterTool", STOP, "stop"],
    ["AfterTool", prints({ decision: "ask" }), "none"],
    ["BeforeAgent", STOP, "stop"],
    ["AfterAgent", DENY, "block"],
    ["AfterAgent", STOP, "stop"],
    ["Notification", STOP, "none"],
    ["PreCompress", STOP, "none"],
    ["SessionEnd", STOP, "none"],
  ])("on %s, `%s` gives %s", async ([event, command, decision]) => {
    expect(await run(event, [command])).toMatchObject({ decision, runs: [{ event }] });
  });

  test("a stray line turns a refusal into a message for the user, and that is reported", async () => {
    const outcome = await run("BeforeTool", [`echo debug; ${DENY}`]);
    expect(outcome).toMatchObject({ decision: "none", userMessages: [expect.stringContaining("debug")] });
    expect(messagesOf(outcome)).toMatch(/To refuse/);
  });

  test("an ask gives its systemMessage as the reason, and may rewrite", async () => {
    const answer = { decision: "ask", systemMessage: "Sure?", hookSpecificOutput: { tool_input: { command: "pwd" } } };
    const outcome = await run("BeforeTool", [prints(answer)]);
    expect(outcome).toMatchObject({ decision: "ask", reason: "Sure?", updatedInput: { command: "pwd" } });
  });

  test("a refusal's reason is its stopReason first", async () => {
    expect((await run("BeforeTool", [prints({ decision: "deny", reason: "b", stopReason: "a" })])).reason).toBe("a");
  });

  test("context is dropped before a tool, and after one that is refused", async () => {
    const context = specific({ additionalContext: "hint" });
    expect((await run("BeforeTool", [context])).context).toEqual([]);
    expect((await run("AfterTool", [context])).context).toEqual([expect.stringContaining("hint")]);
    expect(await run("AfterTool", [context, DENY])).toMatchObject({
      context: [],
      replacement: { text: expect.stringContaining("withheld") },
    });
  });

  test("a refusal takes along the reason of a hook that allowed", async () => {
    expect((await run("BeforeTool", [DENY, prints({ decision: "allow", reason: "fine" })])).reason).toBe("no\nfine");
  });
});

describe("sequential", () => {
  const IN_A_ROW = { sequential: true };

  test("a hook sees earlier rewrites over the original, and none is reported as lost", async () => {
    const append = `jq -c '{hookSpecificOutput: {tool_input: {command: (.tool_input | .command + .description)}}}'`;
    const handlers = [specific({ tool_input: { command: "echo " } }), append];
    expect(await run("BeforeTool", handlers, IN_A_ROW)).toMatchObject({
      updatedInput: { command: "echo List" },
      problems: [],
    });
    expect((await run("BeforeTool", handlers)).updatedInput.command).toBe("lsList");
  });

  test("a hook sees earlier context after the prompt, and a refusal skips nobody", async () => {
    const { runs } = await run(
      "BeforeAgent",
      [specific({ additionalContext: "more" }), DENY, "jq -j .prompt"],
      IN_A_ROW,
    );
    expect(runs[2].trace.stdout).toBe("go\n\nmore");
  });
});

describe("the model's events", () => {
  function fire(event, handlers) {
    const scratch = scratchForTest();
    scratch.write(SETTINGS, grouped(event, handlers));
    const input = { hook_event_name: event, cwd: scratch.project, llm_request: {} };
    return crosshookJson(scratch, ["fire", "--host", "gemini"], { input });
  }

  test("a later allow undoes a deny, and silence does not", async () => {
    expect((await fire("BeforeModel", [DENY, prints({ decision: "allow" })])).decision).toBe("none");
    expect((await fire("AfterModel", [DENY, "true"])).decision).toBe("block");
  });

  test("tool selections are united, and the strictest mode wins", async () => {
    const select = (mode, name) => specific({ toolConfig: { mode, allowedFunctionNames: [name] } });
    const { reply } = await fire("BeforeToolSelection", [select("ANY", "glob"), select("AUTO", "replace"), DENY]);
    const toolConfig = { mode: "ANY", allowedFunctionNames: ["glob", "replace"] };
    expect(JSON.parse(reply.stdout)).toEqual({ hookSpecificOutput: { toolConfig } });
  });
});

describe("under another host", () => {
  test.for([
    ["BeforeTool", " shell ", 1],
    ["SessionEnd", "logout", 1],
    ["SessionEnd", "log.*", 0],
    ["PreCompress", "auto", 0],
    ["Notification", "never", 1],
    ["AfterAgent", "never", 1],
  ])("on %s the matcher %j selects %i", async ([event, matcher, count]) => {
    expect((await run(event, ["true"], { matcher })).runs).toHaveLength(count);
  });

  test.for([
    [{ kind: "read", path: "/a", offset: 10, limit: 5 }, "read_file", { start_line: 10, end_line: 14 }],
    [{ kind: "edit", path: "/a", oldText: "x", newText: "y" }, "replace", { instruction: "", new_string: "y" }],
    [{ kind: "write", path: "/etc/hosts", content: "y" }, "replace", { new_string: "y" }],
    [
      { kind: "fetch", url: "http://localhost/a", prompt: "Sum up" },
      "web_fetch",
      { prompt: "http://localhost/a Sum up" },
    ],
    [{ kind: "list", glob: "*.ts" }, "glob", { pattern: "*.ts" }],
    [{ kind: "subagent", prompt: "go", type: "general-purpose" }, "invoke_agent", { agent_name: "generalist" }],
    [{ kind: "mcp", server: "my_notes", tool: "add", arguments: { aB: 1 } }, "mcp_my_notes_add", { aB: 1 }],
  ])("%j is a call of %s", async ([action, tool_name, tool_input]) => {
    const { runs } = await run("BeforeTool", ["true"], { matcher: `^${tool_name}$` }, action);
    expect(runs.map(({ trace }) => JSON.parse(trace.stdin))).toMatchObject([{ tool_name, tool_input }]);
  });

  test.for([
    [{ kind: "read", path: "/a", offset: 10 }, ".end_line = 11", { offset: 10, limit: 2 }],
    [{ kind: "fetch", url: "http://a", prompt: "p" }, '.prompt |= sub("//a"; "//b")', { url: "http://b", prompt: "p" }],
    [
      { kind: "edit", path: "/a", oldText: "x", newText: "y" },
      '.instruction = .new_string | .new_string = "z"',
      { new_string: "z" },
    ],
  ])("a rewrite of %j by %s comes back in the host's fields", async ([action, filter, wanted]) => {
    const hook = `jq -c '{hookSpecificOutput: {tool_input: (.tool_input | ${filter})}}'`;
    expect((await run("BeforeTool", [hook], {}, action)).updatedInput).toMatchObject(wanted);
  });

  test("a command's exit code is a line of its result, and only a failed tool has an error", async () => {
    const responseTo = async (fields) => {
      const { runs } = await run(
        "AfterTool",
        ["true"],
        {},
        { name: "PostToolUseFailure", tool, error: "oops", ...fields },
      );
      return JSON.parse(runs[0].trace.stdin).tool_response;
    };
    const llmContent = "<untrusted_context>\nOutput: oops\nExit Code: 3\n</untrusted_context>";
    expect(await responseTo({ exitCode: 3 })).toEqual({ llmContent, returnDisplay: "oops" });
    expect(await responseTo({})).toMatchObject({ error: { message: "oops" } });
  });
});
