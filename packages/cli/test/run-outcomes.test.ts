import { describe, expect, test } from "vitest";
import { contextIn, denialIn, followUpIn, HOSTS, noticeIn, under } from "../../../test/support/bridged.ts";
import { flat, prints, specific } from "../../../test/support/hook-files.ts";

const decides = (permissionDecision, permissionDecisionReason) =>
  specific("PreToolUse", { permissionDecision, permissionDecisionReason });
const has = (text) => expect.stringContaining(text);

describe.for(HOSTS)("under %s", (host) => {
  test("with no hook it says nothing and stores nothing", async () => {
    const agent = under(host);
    const { code, stdout, stderr } = await agent.at("before");
    const nothing = host === "cursor" || host === "gemini" ? /^\{\}\s*$/ : /^(\{\})?\s*$/;
    expect([code, stdout, stderr]).toEqual([0, expect.stringMatching(nothing), ""]);
    expect([agent.sessions(), await agent.log()]).toEqual([[], []]);
  });

  test("a guard refuses with its reason, and lets a harmless call pass", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: ["grep -q 'rm -rf' || exit 0; echo keep the build >&2; exit 2"] });
    const refused = await agent.at("before", { tool_input: { command: "rm -rf build" } });
    expect([refused.code, denialIn(host, refused.reply)]).toEqual([0, has("keep the build")]);
    expect((await agent.at("before")).reply).toEqual({});
  });

  test("a rewrite comes in the host's terms, and approves nothing", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [specific("PreToolUse", { updatedInput: { command: "safe", description: "d" } })] });
    const input = expect.objectContaining({ command: "safe" });
    const hookEventName = "PreToolUse";
    expect((await agent.at("before")).reply).toEqual(
      {
        claude: { hookSpecificOutput: { hookEventName, updatedInput: input } },
        grok: { hookSpecificOutput: { hookEventName, updatedInput: input } },
        cursor: { updated_input: input },
        // Codex takes a rewrite only with this word, which skips none of its prompts.
        codex: { hookSpecificOutput: { hookEventName, permissionDecision: "allow", updatedInput: input } },
        gemini: { hookSpecificOutput: { tool_input: input } },
      }[host],
    );
  });

  test("an allow skips no prompt of the host's", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [decides("allow", "fine")] });
    agent.write("~/.cursor/hooks.json", flat("beforeShellExecution", [prints({ permission: "allow" })]));
    expect((await agent.at("before")).reply).toEqual({});
  });

  test("an ask reaches the prompt, or refuses and says why", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [decides("ask", "really?")] });
    const first = await agent.at("before");
    const { reply } = host === "cursor" ? await agent.at("beforeShellExecution/Shell") : first;
    const why = has("really?");
    expect(reply).toMatchObject(
      {
        claude: { hookSpecificOutput: { permissionDecision: "ask", permissionDecisionReason: why } },
        grok: { decision: "ask", reason: why },
        cursor: { permission: "ask", user_message: why },
        codex: { hookSpecificOutput: { permissionDecision: "deny", permissionDecisionReason: has("cannot ask") } },
        gemini: { decision: "ask", systemMessage: why },
      }[host],
    );
  });

  test("context reaches the model once, at its own event or at the next that takes some", async () => {
    const agent = under(host);
    agent.write("~/.cursor/hooks.json", flat("sessionStart", [prints({ additional_context: "note-0" })]));
    const first = host === "claude" ? {} : { UserPromptSubmit: ["echo note-1"] };
    agent.hooks({
      ...(host === "cursor" && { SessionStart: ["echo note-0"] }),
      ...first,
      PreToolUse: [specific("PreToolUse", { additionalContext: "note-2" })],
      PostToolUse: [specific("PostToolUse", { additionalContext: "note-3" })],
    });
    const arrived = [];
    for (const moment of ["start", "prompt", "before", "after"]) {
      const { reply } = await agent.at(moment);
      arrived.push(
        contextIn(host, reply)
          ?.match(/(?<=note-)\d/g)
          ?.join("") ?? "",
      );
      expect(reply.systemMessage).toBeUndefined();
    }
    const usual = ["0", "1", "2", "3"];
    const departures = { claude: ["0", "", "2", "3"], grok: ["", "", "012", "3"], gemini: ["0", "1", "", "23"] };
    expect(arrived).toEqual(departures[host] ?? usual);
  });

  test("feedback after a tool reaches the model and keeps the result", async () => {
    const agent = under(host);
    agent.hooks({ PostToolUse: ["echo lint failed >&2; exit 2"] });
    const { reply } = await agent.at("after");
    if (host === "claude" || host === "grok") expect(reply).toEqual({ decision: "block", reason: has("lint failed") });
    else expect([reply.decision, contextIn(host, reply)]).toEqual([undefined, has("lint failed")]);
  });

  test("a result is replaced, or the user hears that it was not", async () => {
    const agent = under(host);
    const redact = agent.write(
      "~/redact.cjs",
      `const payload = JSON.parse(require("fs").readFileSync(0, "utf8"));
       const updatedToolOutput = payload.toolResult
         ? { ...payload.toolResult, output: [...Buffer.from("[redacted]")], output_for_prompt: "[redacted]" }
         : { ...payload.tool_response, stdout: "[redacted]" };
       console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } }));`,
    );
    agent.hooks({ PostToolUse: [{ command: `node ${redact}`, timeout: 50 }] });
    const redacted = has("[redacted]");
    expect((await agent.at("after")).reply).toMatchObject(
      {
        claude: { hookSpecificOutput: { updatedToolOutput: { stdout: redacted } } },
        grok: { hookSpecificOutput: { updatedToolOutput: { output_for_prompt: redacted } } },
        cursor: { additional_context: has("cannot replace this tool's result") },
        codex: { decision: "block", reason: redacted },
        gemini: { decision: "deny", reason: redacted },
      }[host],
    );
  });

  test("a prompt is refused, and a stop gate keeps the agent working", async () => {
    const agent = under(host);
    agent.hooks({ UserPromptSubmit: ["echo has a key >&2; exit 2"], Stop: ["echo run the tests >&2; exit 2"] });
    expect((await agent.at("prompt")).reply).toEqual(
      host === "cursor"
        ? { continue: false, user_message: has("has a key") }
        : { decision: host === "gemini" ? "deny" : "block", reason: has("has a key") },
    );
    expect(followUpIn(host, (await agent.at("stop")).reply)).toContain("run the tests");
  });

  test("a hook's message is for the user alone", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [prints({ systemMessage: "quota is low" })] });
    const { reply, stderr } = await agent.at("before");
    expect(host === "cursor" ? stderr : reply.systemMessage).toContain("quota is low");
    expect(contextIn(host, reply) ?? "").not.toContain("quota is low");
  });

  test("a failure is shown, once, and costs no other hook its answer", async () => {
    const agent = under(host);
    const rewrite = specific("PreToolUse", { updatedInput: { command: "safe", description: "d" } });
    agent.hooks({ PreToolUse: ["exit 7", { command: "sleep 600", timeout: 1 }, rewrite] });
    const [first, second] = [await agent.at("before"), await agent.at("before")];
    expect([first.code, first.stdout]).toEqual([0, has('"command":"safe"')]);
    expect(noticeIn(host, first.reply)).toMatch(/exit code 7/);
    expect(`${first.stdout}${second.stdout}`.match(/ignored: exit code 7|no answer in 1 s/g)).toHaveLength(2);
  });

  test("a failure beside a refusal is still shown", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: ["exit 7", "echo no way >&2; exit 2"] });
    const { reply } = await agent.at("before");
    expect(denialIn(host, reply)).toContain("no way");
    expect(noticeIn(host, host === "cursor" ? (await agent.at("prompt")).reply : reply)).toContain("exit code 7");
  });

  test("a hook file that cannot be read is reported", async () => {
    const agent = under(host);
    agent.write(agent.hookFile, '{ "hooks": ');
    expect(noticeIn(host, (await agent.at("before")).reply)).toContain(agent.path(agent.hookFile));
  });
});

test.for(HOSTS.filter((host) => host !== "claude"))(
  "under %s, a defer or an end of turn refuses the call",
  async (host) => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [decides("defer", "later")] });
    expect(denialIn(host, (await agent.at("before")).reply)).toContain("deferred");
    agent.hooks({ PreToolUse: [prints({ continue: false, stopReason: "out of budget" })] });
    const { reply } = await agent.at("before");
    if (host === "gemini") expect(reply).toEqual({ continue: false, stopReason: has("out of budget") });
    else expect(denialIn(host, reply)).toContain("out of budget");
  },
);

test("Grok may answer its own prompts when it bypasses permissions, so an ask refuses there", async () => {
  const agent = under("grok");
  agent.hooks({ PreToolUse: [decides("ask", "really?")] });
  const { reply } = await agent.at("before", { permission_mode: "bypassPermissions" });
  expect(denialIn("grok", reply)).toMatch(/really\?[\s\S]*cannot ask/);
});

test("what a failing hook prints is not handed to Cursor's model with the notice", async () => {
  const agent = under("cursor");
  agent.write("~/token", "hunter2-secret");
  agent.hooks({ PreToolUse: ["cat ~/token >&2; exit 1"] });
  const { stdout, stderr } = await agent.at("before");
  expect([stdout, stderr]).toEqual([has("exit code 1"), has("hunter2-secret")]);
  expect(stdout).not.toContain("hunter2");
});
