import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crosshookJson } from "../../../../test/support/cli.ts";
import { capturedPayloads, filledIn } from "../../../../test/support/fixtures.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import { declareIn, FORMATS, servedScript } from "../../../../test/support/served.ts";
import { callerOf } from "../../src/serve/caller.ts";
import { payloadOf, served } from "./support.ts";

const formats = Object.keys(FORMATS);
const specific = (fields) => ({ hookSpecificOutput: fields });
const says = (text) => expect.stringContaining(text);

test.for(formats)("every captured payload of %s is known as its own, whatever agents it runs under", (format) => {
  for (const { label, payload } of capturedPayloads(format)) {
    const env = { CLAUDE_CODE_SESSION_ID: payload.session_id, GEMINI_SESSION_ID: payload.session_id };
    expect(callerOf(payload, { env, cwd: "/" }).format, label).toBe(format);
  }
});

describe("before a shell command", () => {
  const denial = (text) => ({
    claude: specific({ permissionDecision: "deny", permissionDecisionReason: says(text) }),
    codex: specific({ permissionDecision: "deny", permissionDecisionReason: says(text) }),
    grok: { decision: "deny", reason: says(text) },
    gemini: { decision: "deny", reason: says(text) },
    cursor: { permission: "deny", user_message: says(text) },
  });
  const input = { command: "echo safe" };
  const REPLIES = {
    'deny("Not that")': denial("Not that"),
    'ask("Sure?")': {
      ...denial("cannot ask"),
      claude: specific({ permissionDecision: "ask", permissionDecisionReason: "Sure?" }),
      gemini: { decision: "ask", systemMessage: "Sure?" },
    },
    "defer()": { ...denial("deferred"), claude: specific({ permissionDecision: "defer" }) },
    'stop("Enough")': {
      ...denial("Enough"),
      claude: { continue: false, ...specific({ permissionDecision: "deny" }) },
      gemini: { continue: false, stopReason: "Enough" },
    },
    'rewrite({ command: "echo safe" })': {
      claude: specific({ updatedInput: input }),
      codex: specific({ permissionDecision: "allow", updatedInput: input }),
      grok: specific({ updatedInput: input }),
      gemini: specific({ tool_input: input }),
      cursor: { updated_input: input },
    },
  };

  test.for(Object.keys(REPLIES))("%s is carried out, or becomes a refusal that says why", async (answer) => {
    const call = served(`hooks.on("PreToolUse", { action: "shell" }, () => ${answer});`);
    for (const format of formats) {
      expect(await call(payloadOf(format, "before")), format).toMatchObject({
        code: 0,
        reply: REPLIES[answer][format],
      });
    }
  });

  test("no objection approves nothing, and only Claude Code is told of an approval", async () => {
    const [silent, approving] = [served(""), served('hooks.on("PreToolUse", () => allow());')];
    for (const format of formats) {
      const { code, reply, stderr } = await silent(payloadOf(format, "before"));
      expect({ code, reply, stderr }).toEqual({ code: 0, reply: {}, stderr: "" });
      expect((await approving(payloadOf(format, "before"))).stdout.includes("allow")).toBe(format === "claude");
    }
  });

  test("Grok asks unless it bypasses its prompts, and asks about an input that it cut short", async () => {
    const call = served(
      'hooks.on("PreToolUse", ({ action }) => (action.command.includes("?") ? ask("Sure?") : null));',
    );
    const prompting = (fields) => payloadOf("grok", "before", { permissionMode: "default", ...fields });
    expect((await call(prompting({ toolInput: { command: "ls ?" } }))).reply.decision).toBe("ask");
    expect((await call(prompting({ toolInput: '{"command":"l', toolInputTruncated: true }))).reply.decision).toBe(
      "ask",
    );
  });
});

test("a guard sees each file of a patch", async () => {
  const call = served('hooks.on("PreToolUse", { action: "delete" }, ({ action }) => deny("Keep " + action.path));');
  const { reply } = await call(payloadOf("codex", "before", {}, "apply_patch (update, move, delete)"));
  expect(reply).toMatchObject(specific({ permissionDecision: "deny", permissionDecisionReason: says("Keep /") }));
});

describe("Cursor's two events for one call", () => {
  const generic = payloadOf("cursor", "before");
  const perAction = (fields) => payloadOf("cursor", "beforeShellExecution", fields);

  test("each refuses on its own, and only the shell's own gate can ask", async () => {
    const denying = served('hooks.on("PreToolUse", () => deny("No"));');
    for (const event of ["preToolUse", "beforeShellExecution", "beforeReadFile", "beforeMCPExecution"])
      expect((await denying(payloadOf("cursor", event))).reply.permission).toBe("deny");
    const asking = served('hooks.on("PreToolUse", () => ask("Sure?"));');
    expect((await asking(perAction())).reply).toMatchObject({ permission: "ask", user_message: "Sure?" });
  });

  test("a call that was rewritten at the first is not judged again, but any other command is", async () => {
    const call = served('hooks.on("PreToolUse", ({ action }) => rewrite({ command: "nice " + action.command }));');
    const { command } = (await call(generic)).reply.updated_input;
    expect((await call(perAction({ command: "other" }))).reply).toMatchObject({ permission: "deny" });
    expect((await call(perAction({ command }))).reply).toEqual({});
    expect((await call(perAction({ command }))).reply.user_message).toContain("cannot carry out");
  });
});

test("what an agent cannot deliver is reported", async () => {
  const call = served('hooks.on("PostToolUse", () => [replace("Redacted"), tell("Hidden a key")]);');
  expect((await call(payloadOf("claude", "after"))).reply).toMatchObject({
    systemMessage: "Hidden a key",
    ...specific({ updatedToolOutput: { stdout: "Redacted" } }),
  });
  expect((await call(payloadOf("cursor", "after"))).stderr).toMatch(/Hidden a key\n.*Cursor cannot replace/);
});

test("a stop gate is told the true count where the agent gives only a flag, and is heard 8 times", async () => {
  const call = served('hooks.on("Stop", ({ loopCount }) => block("Round " + loopCount));');
  const stop = async (again) => (await call(payloadOf("codex", "stop", { stop_hook_active: again }))).reply;
  for (let round = 0; round < 8; round++) expect((await stop(round > 0)).reason).toContain(`Round ${round}`);
  expect(await stop(true)).toEqual({ systemMessage: says("not asked again") });
  expect((await stop(false)).reason).toContain("Round 0");
  expect((await call(payloadOf("cursor", "stop", { loop_count: 8 }))).reply).toEqual({});
});

test("under Gemini CLI a retry that used a tool still counts, and its reason is not taken for a prompt", async () => {
  const call = served(`hooks.on("Stop", ({ loopCount }) => block("Round " + loopCount));
    hooks.on("UserPromptSubmit", () => block("Heard"));`);
  const stop = async () => (await call(payloadOf("gemini", "stop", { stop_hook_active: false }))).reply.reason;
  const submit = async (prompt) => (await call(payloadOf("gemini", "BeforeAgent", { prompt }))).reply.reason;
  expect(await submit(await stop())).toBeUndefined();
  expect(await stop()).toContain("Round 1");
  expect(await submit("Something new")).toContain("Heard");
  expect(await stop()).toContain("Round 0");
});

describe.for(formats)("declared in a file of %s, and run by crosshook", (format) => {
  test("it guards and gates under another agent", async () => {
    const scratch = scratchForTest();
    const script = servedScript(
      scratch,
      `hooks.on("SessionStart", () => context("Be brief"));
       hooks.on("PreToolUse", { action: "shell" }, () => deny("Not that"));
       hooks.on("Stop", () => block("Run the tests"));`,
    );
    declareIn(scratch, format, script);
    // The captured stop was sent from this folder.
    scratch.write("sub/file", "");
    const host = format === "claude" ? "gemini" : "claude";
    const fire = (event) => {
      const input = filledIn(payloadOf(host, event), scratch);
      const env = { [host === "claude" ? "CLAUDE_CODE_SESSION_ID" : "GEMINI_SESSION_ID"]: input.session_id };
      return crosshookJson(scratch, ["fire", "--host", host], { input, env });
    };
    const heard = (decision, text) => ({ decision, toModel: [says(text)], problems: [] });
    expect(await fire("before")).toMatchObject(heard("deny", "Not that"));
    expect(await fire("stop")).toMatchObject(heard("block", "Run the tests"));
    // Grok takes no context at a session's start.
    if (format !== "grok") expect(await fire("start")).toMatchObject(heard("none", "Be brief"));
  });
});

test("the built entry is one file that can start nothing", () => {
  const code = readFileSync(new URL("../../dist/serve.js", import.meta.url), "utf8");
  expect(code.match(/(?<=^import .*from ").*(?=")/gm).filter((name) => !name.startsWith("node:"))).toEqual([]);
  expect(code).not.toMatch(/child_process|undici|execa|import\(/);
});
