import { type GrokCallback, type GrokCallbackInput, grokCallbacks } from "@crosshook/sdk";
import { expect, test } from "vitest";
import { CLAUDE, embed, endsAfter, eventually, fakeTimers, grouped, never, prints, shell, specific } from "./host.ts";

const answers = (answer: object) => [{ hooks: [() => answer] }];

test("the input is in snake_case, task and cron entries included, but a tool's own keys are kept", async () => {
  const { hooks, begin } = await embed({}, { tools: { lookUp: "other" } });
  const inputs: GrokCallbackInput[] = [];
  const group = [{ hooks: [(input: GrokCallbackInput) => void inputs.push(input)] }];
  hooks.use(grokCallbacks({ PostToolUse: group, Stop: group }));
  const { session, turn } = await begin();
  await turn.runTool({ name: "lookUp", input: { userId: 1, "-A": 2 } }, () => "found");
  const backgroundTasks = [{ id: "t", type: "subagent", status: "running", agentType: "explore" }];
  const sessionCrons = [{ id: "c", schedule: "every 5 minutes", recurring: true, prompt: "poll" }];
  await turn.stop("Done", { backgroundTasks, sessionCrons });
  expect(inputs).toMatchObject([
    { hook_event_name: "post_tool_use", session_id: session.id, tool_input: { userId: 1, "-A": 2 } },
    {
      prompt_id: turn.id,
      stop_hook_active: false,
      last_assistant_message: "Done",
      background_tasks: [{ id: "t", agent_type: "explore" }],
      session_crons: sessionCrons,
    },
  ]);
  expect(inputs[0]).toHaveProperty("tool_result");
  expect(inputs.flatMap(Object.keys).filter((key) => /[A-Z]/.test(key))).toEqual([]);
});

test("they match as Grok's files do, run once an event, and see the rewritten input", async () => {
  const rewrites = prints(specific("PreToolUse", { updatedInput: { command: "pwd" } }));
  const { hooks, run } = await embed({ [CLAUDE]: grouped("PreToolUse", [rewrites]) });
  const seen: unknown[] = [];
  const guard: GrokCallback = ({ tool_name, tool_input }) => void seen.push([tool_name, tool_input?.command]);
  const PreToolUse = [
    { matcher: "Bash", hooks: [guard] },
    { matcher: "run_.*", hooks: [guard] },
    { matcher: "Read", hooks: [() => void seen.push("read")] },
  ];
  hooks.use(grokCallbacks({ PreToolUse }));
  await run();
  expect(seen).toEqual([["run_terminal_command", "pwd"]]);
});

test("they see the rewritten input under a real Grok too", async () => {
  const rewrites = prints(specific("PreToolUse", { updatedInput: { command: "rm x" } }));
  const { hooks, scratch } = await embed({ [CLAUDE]: grouped("PreToolUse", [rewrites]) });
  const guard: GrokCallback = ({ tool_input }) => ({ decision: "deny", reason: `Saw ${tool_input?.command}` });
  hooks.use(grokCallbacks({ PreToolUse: [{ hooks: [guard] }] }));
  const call = { toolName: "run_terminal_command", toolInput: { command: "ls", description: "" } };
  const reply = await hooks.respond("grok", { hookEventName: "pre_tool_use", cwd: scratch.project, ...call });
  expect(reply.stdout).toContain("Saw rm x");
});

test.for([
  [{ decision: "deny", reason: "R" }, "R"],
  [{ decision: "block", systemMessage: "S" }, "S"],
  [{ decision: "deny" }, "blocked by client hook"],
] as const)("before a tool, %o refuses", async ([answer, reason]) => {
  const { hooks, run } = await embed();
  hooks.use(grokCallbacks({ PreToolUse: answers(answer) }));
  expect((await run()).toModel).toContain(`Hook denied: ${reason}\n`);
});

test("allow approves nothing", async () => {
  const { hooks, run } = await embed();
  hooks.use(grokCallbacks({ PreToolUse: answers({ decision: "allow" }) }));
  expect(await run("ls", { permission: () => "ask" })).toMatchObject({ status: "refused", by: "host" });
});

test.for([
  ["PreToolUse", { decision: "ask" }, '"ask"'],
  ["PreToolUse", { decision: "defer" }, '"defer"'],
  ["PreToolUse", { additionalContext: "note" }, "additionalContext"],
  ["PreToolUse", { updatedInput: { command: "pwd" } }, "updatedInput"],
  ["PostToolUse", { updatedToolOutput: "other" }, "updatedToolOutput"],
  ["UserPromptSubmit", { decision: "block" }, '"block"'],
  ["UserPromptSubmit", Promise.resolve({ decision: "deny" }), '"deny"'],
] as const)("on %s, %o is dropped and logged", async ([event, answer, named]) => {
  const { hooks, run, said } = await embed();
  hooks.use(grokCallbacks({ [event]: answers(answer) }));
  expect(await run()).toMatchObject({ status: "ok", toModel: "ran ls" });
  await eventually(() => expect(said("problem")).toEqual([expect.stringContaining(named)]));
});

test("after a tool they give feedback and context, and at a stop all that a file can", async () => {
  const { hooks, begin } = await embed();
  const both = answers({ decision: "block", reason: "R", additionalContext: "C" });
  hooks.use(grokCallbacks({ PostToolUse: both, Stop: both }));
  const { turn } = await begin();
  expect((await shell(turn)).toModel).toMatch(/^ran ls.*:\nR.*:\nC/s);
  expect(await turn.stop()).toEqual({ continue: true, feedback: expect.stringMatching(/:\nR.*:\nC/s) });
  hooks.use(grokCallbacks({ Stop: answers({ continue: false, stopReason: "Over" }) }));
  expect(await turn.stop()).toEqual({ continue: false, reason: "Over" });
});

test("they run at once, and other events do not wait for them", async () => {
  const { hooks, run } = await embed();
  let release = () => {};
  const waits = () => new Promise<void>((resolve) => (release = resolve));
  hooks.use(
    grokCallbacks({ UserPromptSubmit: [{ hooks: [never] }], PreToolUse: [{ hooks: [waits, () => release()] }] }),
  );
  expect(await run()).toMatchObject({ status: "ok" });
});

test.for([
  ["PreToolUse", undefined, 30],
  ["PreToolUse", -1, 30],
  ["PreToolUse", 2, 2],
  ["PreToolUse", 9000, 600],
  ["Stop", undefined, 600],
] as const)("on %s, timeoutS %s gives %d s, and then fails open", async ([event, timeoutS, seconds]) => {
  const { hooks, begin } = await embed();
  hooks.use(grokCallbacks({ [event]: [{ hooks: [never], timeoutS }] }));
  const { turn } = await begin();
  fakeTimers();
  const ending = await endsAfter<object>(seconds * 1000, event === "Stop" ? turn.stop() : shell(turn));
  expect(ending).toMatchObject(event === "Stop" ? { continue: false } : { status: "ok" });
});

test("an unknown event or a faulty matcher throws", () => {
  expect(() => grokCallbacks({ PreTool: [] } as never)).toThrow('"PreTool"');
  expect(() => grokCallbacks({ PreToolUse: [{ matcher: "(", hooks: [() => {}] }] })).toThrow("cannot be used");
});
