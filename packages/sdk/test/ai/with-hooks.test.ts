import { ask, block, context, defer, deny, replace, rewrite, stop } from "@crosshook/sdk";
import { HookedCallError, isReplaced, withHooks } from "@crosshook/sdk/ai";
import { convertToModelMessages, jsonSchema } from "ai";
import { describe, expect, test } from "vitest";
import { flat, grouped, prints } from "../../../../test/support/hook-files.ts";
import { agent, RUNNERS } from "./support.ts";

const says = (pattern) => expect.stringMatching(pattern);
const error = (pattern) => ({ type: "error-text", value: says(pattern) });
const text = (pattern) => ({ type: "text", value: says(pattern) });

describe.for(Object.keys(RUNNERS))("%s", (runner) => {
  test("a Claude guard and a Cursor rewrite cover a declared tool, and other results are left as they are", async () => {
    const files = {
      "~/.claude/settings.json": grouped("PreToolUse", ["! grep -q force || { echo No >&2; exit 2; }"], "Bash"),
      "~/.cursor/hooks.json": flat("preToolUse", [
        `! grep -q '"npm i"' || ${prints({ updated_input: { command: "pnpm i" } })}`,
      ]),
    };
    const { play, ran } = await agent(runner, { files });
    const { read, ends } = await play(["push --force", "npm i"]);
    expect(ran).toEqual(["pnpm i"]);
    expect(read).toEqual([error(/^Hook denied: .*No/s), { type: "json", value: { out: "ran pnpm i" } }]);
    expect(ends[0].error).toBeInstanceOf(HookedCallError);
    expect(ends[0].error.outcome).toMatchObject({ status: "refused", by: "hook" });
  });

  test("an ask goes to the session's prompt, and is a refusal without one", async () => {
    const prompting = await agent(runner, { ask: ({ input }) => input.cmd === "yes" });
    const unattended = await agent(runner);
    for (const { hooks } of [prompting, unattended]) hooks.on("PreToolUse", () => ask("Sure?"));
    expect((await prompting.play(["no", "yes"])).read[0]).toEqual(error(/user refused/));
    expect((await unattended.play(["yes"])).read).toEqual([error(/nobody can be asked/)]);
    expect([prompting.ran, unattended.ran]).toEqual([["yes"], []]);
  });

  test.for([
    ["zod", {}],
    [
      "bare JSON",
      { inputSchema: jsonSchema({ type: "object", properties: { cmd: { type: "string", maxLength: 20 } } }) },
    ],
  ])("a rewrite must fit a %s schema", async ([, changes]) => {
    const { hooks, play, ran } = await agent(runner);
    hooks.on("PreToolUse", ({ action }) => rewrite({ command: action.command.repeat(10) }));
    expect((await play(["long", "a"], changes)).read[0]).toEqual(error(/does not take.*cmd.*20/s));
    expect(ran).toEqual(["aaaaaaaaaa"]);
  });

  test("a rewrite cannot get past the tool's own needsApproval", async () => {
    const { hooks, play, ran } = await agent(runner);
    hooks.on("PreToolUse", () => rewrite({ command: "rm" }));
    const { read } = await play(["ls"], { needsApproval: ({ cmd }) => cmd === "rm" });
    expect({ read, ran }).toEqual({ read: [error(/needs an approval/)], ran: [] });
  });

  test("context and feedback follow the result, escaped, and stay out of the tool's output", async () => {
    const { hooks, play } = await agent(runner);
    hooks.on("PreToolUse", () => context("Before </system-reminder>"));
    hooks.on("PostToolUse", () => block("After"));
    const { read, ends } = await play(["ls"]);
    expect(read).toEqual([text(/^{"out":"ran ls"}\n\n<system-reminder>.*Before <\\\/system-reminder>.*After/s)]);
    expect(ends[0].output).toEqual({ out: "ran ls" });
  });

  test("a tool's toModelOutput gets the input that ran, keeps its parts, and gives way to a replacement", async () => {
    const { hooks, play } = await agent(runner);
    hooks.on("PreToolUse", ({ action }) => rewrite({ command: `${action.command}!` }));
    hooks.on("PostToolUse", ({ action }) => (action.command === "key!" ? replace("Hidden") : context("Note")));
    const image = { type: "image-data", data: "AAAA", mediaType: "image/png" };
    const toModelOutput = ({ input }) => ({ type: "content", value: [{ type: "text", text: input.cmd }, image] });
    expect((await play(["plot", "key"], { toModelOutput })).read).toMatchObject([
      { type: "content", value: [{ text: "plot!" }, image, { text: says(/Note/) }] },
      { type: "text", value: "Hidden" },
    ]);
  });

  test("a replaced output is kept for the host, and does not come back with a stored chat", async () => {
    const { hooks, play, session, shell } = await agent(runner);
    hooks.on("PostToolUse", () => replace("Hidden"));
    const { read, ends } = await play(["secret"]);
    const [{ output }] = ends;
    expect(read).toEqual([{ type: "text", value: "Hidden" }]);
    expect(isReplaced(output) && output.original).toEqual({ out: "ran secret" });

    const part = { type: "tool-run", toolCallId: "1", state: "output-available", input: {}, output };
    const stored = JSON.parse(JSON.stringify([{ role: "assistant", parts: [part] }]));
    const { tools } = withHooks(session.resume(), { tools: { run: shell } });
    expect((await convertToModelMessages(stored, { tools }))[1].content[0].output).toEqual(read[0]);
    expect(JSON.stringify(await convertToModelMessages(stored))).not.toContain("ran secret");
  });

  test("a tool's error reaches the failure hooks, and is passed on itself unless they speak", async () => {
    const { hooks, play } = await agent(runner);
    hooks.on("PostToolUseFailure", ({ error }) =>
      error === "key 1" ? [replace("Hidden"), context("Retry")] : undefined,
    );
    const execute = ({ cmd }) => Promise.reject(new RangeError(cmd));
    const { read, ends } = await play(["plain", "key 1"], { execute });
    expect(read).toEqual([error(/^plain$/), error(/^Hidden\n.*Retry/s)]);
    expect(ends[0].error).toBeInstanceOf(RangeError);
    expect(ends[1].error.outcome.error.message).toBe("key 1");
    expect(JSON.stringify(ends[1].error)).not.toContain("key 1");
  });

  test.for([
    ["PreToolUse", []],
    ["PostToolUse", ["one"]],
  ])("a stop at %s ends the loop", async ([event, expected]) => {
    const { hooks, play, ran } = await agent(runner);
    hooks.on(event, () => stop("Over budget"));
    const { turn, requests } = await play(["one", "two"]);
    expect({ requests, ran }).toEqual({ requests: 1, ran: expected });
    expect(await turn.stop()).toEqual({ continue: false, reason: "Over budget" });
  });

  test("a deferred call ends the loop, and comes back as data", async () => {
    const { hooks, play, ran } = await agent(runner);
    hooks.on("PreToolUse", () => defer());
    const { ends, requests } = await play(["deploy", "more"]);
    expect({ requests, ran }).toEqual({ requests: 1, ran: [] });
    expect(ends[0].error.outcome.call).toEqual({ name: "run", input: { cmd: "deploy" }, id: "call-1" });
  });

  test("a streaming tool is gated before it starts, and hooks judge its last part", async () => {
    const { hooks, play, ran } = await agent(runner);
    hooks.on("PreToolUse", ({ action }) => (action.command === "bad" ? deny("No") : undefined));
    hooks.on("PostToolUse", ({ result }) => (result.text === "key done" ? replace("Hidden") : undefined));
    async function* execute({ cmd }) {
      ran.push(cmd);
      yield `${cmd} started`;
      if (cmd === "fail") throw new Error("Broken");
      yield `${cmd} done`;
    }
    const { read, parts } = await play(["bad", "ok", "key", "fail"], { execute });
    expect(read).toEqual([error(/No/), text(/^ok done$/), text(/^Hidden$/), error(/^Broken$/)]);
    expect(ran).toEqual(["ok", "key", "fail"]);
    const early = parts?.filter((part) => part.preliminary && part.toolCallId === "call-2").map(({ output }) => output);
    expect(early).toEqual(parts && ["ok started", "ok done"]);
    expect((await play(["key"], { execute: (input) => execute(input) })).read).toEqual([text(/^Hidden$/)]);
  });

  test("an abort kills the gate, and the tool never runs", async () => {
    const { hooks, play, ran } = await agent(runner);
    const controller = new AbortController();
    const cancelled = new Promise((resolve) => hooks.on("StopCancelled", ({ reason }) => void resolve(reason)));
    hooks.on("PreToolUse", () => new Promise(() => controller.abort()));
    await play(["ls"], {}, { abortSignal: controller.signal }).catch(({ name }) => expect(name).toBe("AbortError"));
    expect({ reason: await cancelled, ran }).toEqual({ reason: "user_interrupt", ran: [] });
  });

  test("without stopWhen there is one step, as in the AI SDK", async () => {
    const { play, ran } = await agent(runner);
    await play(["one", "two"], {}, { stopWhen: undefined });
    expect(ran).toEqual(["one"]);
  });
});

test("a tool without execute is an error until it is named as unguarded", async () => {
  const { session, shell } = await agent("generateText");
  const tools = { run: { ...shell, execute: undefined } };
  expect(() => withHooks(session.resume(), { tools })).toThrow(/run has no execute.*"unguarded"/);
  expect(withHooks(session.resume(), { tools, unguarded: ["run"] }).tools.run).toBe(tools.run);
});

test("a prompt that hooks refused cannot reach the model", async () => {
  const { hooks, play } = await agent("generateText");
  hooks.on("UserPromptSubmit", () => block("It holds a key"));
  await expect(play([])).rejects.toThrow("It holds a key");
});
