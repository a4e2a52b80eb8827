import { describe, expect, test } from "vitest";
import { contextIn, denialIn, followUpIn, HOSTS, under } from "../../../test/support/bridged.ts";
import { flat, grouped, prints, specific } from "../../../test/support/hook-files.ts";

const has = (text) => expect.stringContaining(text);
const REFUSE = "echo no way >&2; exit 2";
const ASK = specific("PreToolUse", { permissionDecision: "ask", permissionDecisionReason: "really?" });
const END_TURN = prints({ continue: false, stopReason: "out of budget" });
const GEMINIS = "~/.gemini/settings.json";

describe.for(HOSTS)("under %s", (host) => {
  test("a file guard refuses a write", async () => {
    const agent = under(host);
    agent.write(agent.hookFile, grouped("PreToolUse", [REFUSE], "Write|Edit"));
    const write = {
      claude: "PreToolUse/Write",
      cursor: "preToolUse/Write (new file)",
      grok: "PreToolUse/write",
      codex: "PreToolUse/apply_patch",
      gemini: "BeforeTool/write_file",
    }[host];
    expect(denialIn(host, (await agent.at(write)).reply)).toContain("no way");
    expect((await agent.at("before")).reply).toEqual({});
  });

  test("context that is too long to go together arrives whole, over several events", async () => {
    const agent = under(host);
    const notes = ["a", "b"].map((letter) => letter.repeat(6000));
    agent.hooks({ PostToolUse: notes.map((additionalContext) => specific("PostToolUse", { additionalContext })) });
    const first = contextIn(host, (await agent.at("after")).reply);
    const second = contextIn(host, (await agent.at("before")).reply);
    const arrived = [first, second].map((text) => notes.filter((note) => text?.includes(note)).length);
    // Gemini CLI alone takes more than 10,000 characters at once.
    expect(arrived).toEqual(host === "gemini" ? [2, 0] : [1, 1]);
  });

  test("a flood of text leaves a refusal small enough for the host to read", async () => {
    const agent = under(host);
    const flood = "x".repeat(2_000_000);
    const answer = {
      systemMessage: flood,
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: `no way ${flood}`,
        additionalContext: flood,
      },
    };
    agent.hooks({ PreToolUse: [`cat ${agent.write("~/answer.json", answer)}`] });
    const { stdout, reply } = await agent.at("before");
    expect([denialIn(host, reply)?.slice(0, 6), stdout.length < 1_000_000]).toEqual(["no way", true]);
  });

  test("a refusal without words still has a reason, and no value is null", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [specific("PreToolUse", { permissionDecision: "deny" })] });
    const { stdout, reply } = await agent.at("before");
    expect(denialIn(host, reply)).toMatch(/\w/);
    expect(stdout).not.toContain("null");
  });

  test("a hook's background child holds none of the host's pipes", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [`(while [ -e ~/ ]; do sleep 0.2; done) & ${REFUSE}`] });
    expect(denialIn(host, (await agent.at("before")).reply)).toContain("no way");
  });

  test("a quiet stop hook lets the turn end, also beside a failing one", async () => {
    const agent = under(host);
    agent.hooks({ Stop: ["exit 0", "exit 7"] });
    const { reply } = await agent.at("stop");
    expect(Object.keys(reply)).toEqual(host === "cursor" ? [] : ["systemMessage"]);
  });

  test("a hook that ends the turn overrules a stop gate", async () => {
    const agent = under(host);
    agent.hooks({ Stop: [REFUSE, END_TURN] });
    const { reply } = await agent.at("stop");
    expect([followUpIn(host, reply), reply.continue]).toEqual([undefined, host === "cursor" ? undefined : false]);
  });
});

test.for([
  ["claude", "SubagentStop"],
  ["cursor", "subagentStop"],
  ["grok", "SubagentStop"],
  ["codex", "SubagentStop/default"],
])("under %s a stop gate keeps a subagent working", async ([host, event]) => {
  const agent = under(host);
  agent.hooks({ SubagentStop: [REFUSE] });
  expect(followUpIn(host, (await agent.at(event)).reply)).toContain("no way");
});

test.for([
  ["claude", "PermissionRequest", "~/.codex/hooks.json"],
  ["codex", "PermissionRequest/Bash", "~/.claude/settings.json"],
])("under %s a hook answers a permission request", async ([host, event, file]) => {
  const agent = under(host);
  for (const decision of [{ behavior: "allow" }, { behavior: "deny", message: "not today" }]) {
    agent.hooks({ PermissionRequest: [specific("PermissionRequest", { decision })] }, file);
    const expected = { ...decision, message: decision.message && has(decision.message) };
    expect((await agent.at(event)).reply).toEqual({
      hookSpecificOutput: { hookEventName: "PermissionRequest", decision: expected },
    });
  }
});

test.for([
  ["claude", "PreCompact", "~/.codex/hooks.json", END_TURN, { decision: "block", reason: has("out of budget") }],
  ["codex", "PreCompact/default", undefined, REFUSE, { continue: false, stopReason: has("no way") }],
  ["grok", "PreCompact", undefined, REFUSE, { systemMessage: has("cannot refuse") }],
  ["cursor", "preCompact", undefined, REFUSE, { user_message: has("cannot refuse") }],
  ["gemini", "PreCompress/default", undefined, REFUSE, { systemMessage: has("cannot refuse") }],
])("under %s a compaction is kept off, or the user hears that it was not", async ([host, event, file, hook, reply]) => {
  const agent = under(host);
  agent.hooks({ PreCompact: [hook] }, file);
  expect((await agent.at(event, { trigger: "manual" })).reply).toMatchObject(reply);
});

describe("Claude Code", () => {
  test("ending the turn before a tool also denies it, which would otherwise run first", async () => {
    const agent = under("claude");
    agent.hooks({ BeforeTool: [END_TURN] }, GEMINIS);
    const { reply } = await agent.at("before");
    expect([reply.continue, reply.stopReason, denialIn("claude", reply)]).toEqual([
      false,
      has("out of budget"),
      has("out of budget"),
    ]);
  });

  test("a command that failed gets the feedback of a format that counts it a success", async () => {
    const agent = under("claude");
    agent.hooks({ PostToolUse: [REFUSE] });
    expect((await agent.at("PostToolUseFailure/Bash")).reply).toEqual({ decision: "block", reason: has("no way") });
  });
});

describe("Cursor", () => {
  test("a refusal's reason stands in both of its fields", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: [REFUSE] });
    const why = has("no way");
    expect((await agent.at("before")).reply).toEqual({ permission: "deny", user_message: why, agent_message: why });
  });

  test.for(["preToolUse/Read", "beforeReadFile/Read", "beforeMCPExecution/MCP (stdio server)"])(
    "an ask at %s refuses, with its reason",
    async (event) => {
      const agent = under("cursor");
      agent.hooks({ PreToolUse: [ASK] });
      expect(denialIn("cursor", (await agent.at(event)).reply)).toMatch(/really\?[\s\S]*cannot ask/);
    },
  );

  test("a rewrite at a gate that takes none refuses", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: [specific("PreToolUse", { updatedInput: { command: "safe" } })] });
    expect(denialIn("cursor", (await agent.at("beforeShellExecution/Shell")).reply)).toContain("cannot carry out");
  });

  test("an ask is held over together with its rewrite", async () => {
    const agent = under("cursor");
    agent.hooks({
      PreToolUse: [`grep -q safe || ${ASK}`, specific("PreToolUse", { updatedInput: { command: "safe" } })],
    });
    expect((await agent.at("before")).reply).toEqual({ updated_input: expect.objectContaining({ command: "safe" }) });
    expect((await agent.at("beforeShellExecution/Shell", { command: "safe" })).reply.permission).toBe("ask");
  });

  test("a read and an edit each reach the hooks once", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: ["echo >> ~/before"], PostToolUse: ["echo >> ~/after"] });
    const edit = ["afterFileEdit/Write (new file)", "postToolUse/Write (new file)"];
    for (const event of ["preToolUse/Read", "beforeReadFile/Read", ...edit]) await agent.at(event);
    expect([agent.lines("before"), agent.lines("after")]).toEqual([1, 1]);
  });

  test("an MCP result is replaced", async () => {
    const agent = under("cursor");
    agent.hooks({ PostToolUse: [specific("PostToolUse", { updatedMCPToolOutput: "[redacted]" })] });
    expect((await agent.at("postToolUse/MCP (stdio server)")).reply).toEqual({ updated_mcp_tool_output: "[redacted]" });
  });

  test("a turn that was interrupted gets no follow-up", async () => {
    const agent = under("cursor");
    agent.hooks({ Stop: [REFUSE] });
    expect((await agent.at("stop", { status: "aborted" })).reply).toEqual({});
  });
});

describe("Grok", () => {
  test("its second Stop, at shutdown, reaches no foreign hook", async () => {
    const agent = under("grok");
    agent.hooks({ Stop: [`echo >> ~/runs; ${REFUSE}`] });
    expect([(await agent.at("stop", { reason: "shutdown" })).reply, agent.lines("runs")]).toEqual([{}, 0]);
  });

  test("input that it cut short does not slip past a guard", async () => {
    const agent = under("grok");
    agent.hooks({ PreToolUse: ["exit 0"] });
    const cut = { tool_input: '{"command":"echo xxxx [truncated]', toolInputTruncated: true };
    expect((await agent.at("before", cut)).reply.decision).toBe("ask");
    expect((await agent.at("before", { ...cut, permission_mode: "bypassPermissions" })).reply.decision).toBe("deny");
  });

  test("the switches for its own import do not switch the bridge off", async () => {
    const agent = under("grok");
    agent.write("~/.grok/config.toml", "[compat.cursor]\nhooks = false\n");
    agent.write("~/.cursor/hooks.json", flat("beforeShellExecution", [REFUSE]));
    expect(denialIn("grok", (await agent.at("before")).reply)).toBeDefined();
  });
});
