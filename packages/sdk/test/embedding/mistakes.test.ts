import { rmdirSync } from "node:fs";
import { allow, ask, claudeCallbacks, createHooks, deny, grokCallbacks } from "@crosshook/sdk";
import { withHooks } from "@crosshook/sdk/ai";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import { CLAUDE, CURSOR, embed, flat, GROK, grouped, shell } from "./host.ts";

/** What a host without types can pass. */
const untyped = (value: unknown) => value as never;
const PROJECT = { ".claude/settings.json": grouped("PreToolUse", ["exit 2"]) };

describe("trust", () => {
  test("cannot be async, since a promise of false would be a yes", async () => {
    const { hooks } = await embed(PROJECT);
    for (const trust of [async () => false, () => Promise.reject(new Error("down"))])
      await expect(hooks.startSession({ trust: untyped(trust) })).rejects.toThrow(/"trust" returned a promise/);
  });

  test.for([["false"], [{ trusted: false }], [undefined]])("is not given by %j", async ([answer]) => {
    const { run } = await embed(PROJECT, { trust: untyped(() => answer) });
    expect(await run()).toMatchObject({ status: "ok" });
  });

  test("is asked for in the host's words, and never by a command that its user may lack", async () => {
    const { run, said, hooks } = await embed(PROJECT);
    await run();
    hooks.setEnabled(hooks.list().hooks[0]?.id ?? "", true);
    await run("ls", { howToTrust: "type /trust" });
    expect(said("problem").map((text) => text.split("not trusted; ")[1])).toEqual([
      "trust the folder in this agent to run its hooks.",
      "type /trust.",
    ]);
  });
});

test.for<[object, RegExp]>([
  [{ permission: () => "deny" }, /"permission". Give it to startSession/],
  [{ tool: {} }, /no option "tool". Use one of: .*tools/],
  [{ sources: "user" }, /"sources" must be a list/],
  [{ trust: "false" }, /"trust" must be a boolean/],
  [{ tools: { run: "bash" } }, /no action. Use one of: shell/],
  [{ tools: { run: { kind: "shell" } } }, /run has no key "kind"/],
  [
    { tools: { grep: { action: "search", fields: { dir: "path" } } } },
    /search has no "dir". Use one of: pattern, path/,
  ],
])("createHooks refuses %j", async ([options, message]) => {
  await expect(createHooks({ sources: [], ...options })).rejects.toThrow(message);
});

test("createHooks names a deleted current folder as the cause", async () => {
  const [before, gone] = [process.cwd(), scratchForTest().tmp];
  process.chdir(gone);
  onTestFinished(() => process.chdir(before));
  rmdirSync(gone);
  await expect(createHooks({ sources: [] })).rejects.toThrow(/has been deleted.*"cwd"/);
});

test("startSession refuses an option that it would ignore", async () => {
  const { hooks } = await embed();
  await expect(hooks.startSession(untyped({ permissions: () => "deny" }))).rejects.toThrow(/no option "permissions"/);
  await expect(hooks.startSession(untyped({ tools: {} }))).rejects.toThrow(/Give it to createHooks/);
});

test("a folder that does not exist is reported, if its files were to load", async () => {
  const { run, said, scratch } = await embed();
  await run("ls", { cwd: "virtual", sources: ["user"] });
  await run("ls", { cwd: "typo" });
  expect(said("problem")).toEqual([expect.stringContaining(`${scratch.path("typo")}: There is no such folder`)]);
});

test("callbacks and settings in the wrong shape are refused with the right one", async () => {
  const { hooks, begin } = await embed();
  const guard = () => undefined;
  expect(() => hooks.on("PreToolUse", untyped("runCommand"), guard)).toThrow(/on\(event, filter, callback\)/);
  expect(() => hooks.on("PreToolUse", untyped(guard), untyped({}))).toThrow(/on\(event, filter, callback\)/);
  expect(() => hooks.use(untyped({ PreToolUse: [{ hooks: [guard] }] }))).toThrow(/claudeCallbacks/);
  for (const make of [grokCallbacks, claudeCallbacks])
    for (const groups of [[guard], { hooks: [guard] }])
      expect(() => make(untyped({ PreToolUse: groups }))).toThrow(/PreToolUse must be a list of groups/);
  const { session, turn } = await begin();
  expect(() => withHooks(untyped(session), { tools: {} })).toThrow(/await session.prompt/);
  expect(() => withHooks(turn, untyped({ tools: {}, activeTools: [] }))).toThrow(/no setting "activeTools"/);
});

describe.for(Object.entries({ grokCallbacks, claudeCallbacks }))("an answer of on() from %s", ([, make]) => {
  test.for([
    [deny("No"), "allow", /Hook denied: No/],
    [[ask("Sure?")], "allow", /needs the user's approval.*Sure/],
    [allow(), "ask", /needs the user's approval/],
  ] as const)("can restrict, and is reported: %j", async ([answer, rule, words]) => {
    const { hooks, run, said } = await embed();
    hooks.use(make({ PreToolUse: [{ hooks: [() => untyped(answer)] }] }));
    expect((await run("ls", { permission: () => rule })).toModel).toMatch(words);
    expect(said("failure")).toEqual([expect.stringContaining("only hooks.on() takes")]);
  });
});

test("a matcher that names the host's own tool is told its format's name, once", async () => {
  const { hooks, begin, said } = await embed({
    [CLAUDE]: grouped("PreToolUse", ["exit 2"], "Write|runCommand"),
    [GROK]: grouped("PreToolUse", ["true"], "Bash|runCommand"),
    [CURSOR]: flat("beforeShellExecution", [{ command: "exit 2", matcher: "runCommand" }]),
  });
  hooks.use(grokCallbacks({ PostToolUse: [{ matcher: "^runCommand$", hooks: [() => undefined] }] }));
  const { turn } = await begin();
  await shell(turn);
  await shell(turn);
  expect(said("problem")).toEqual([
    expect.stringMatching(/settings.json:\d+: .* does not see runCommand.* Put Bash in/),
    expect.stringMatching(/^client:hook_0 .* Put run_terminal_command in/),
  ]);
});

test("a filter that can select nothing is refused or reported", async () => {
  const { hooks, begin, said } = await embed();
  const guard = () => deny("No");
  expect(() => hooks.on("PreToolUse", { action: [] }, guard)).toThrow(/"action" .* is an empty list/);
  expect(() => hooks.on("PreToolUse", { tool: [] }, guard)).toThrow(/"tool" .* is an empty list/);
  hooks.on("PreToolUse", { tool: ["runCommand", "Bash"] }, guard);
  const { session } = await begin();
  await session.prompt("again");
  expect(said("problem")).toEqual([expect.stringContaining('waits for the tool Bash, which is not in "tools"')]);
});

test("the model reads the message of an error that is a plain object", async () => {
  const { turn } = await (await embed()).begin();
  const call = { name: "runCommand", input: { command: "ls" } };
  expect((await turn.runTool(call, () => Promise.reject({ code: 429, message: "Slow down" }))).toModel).toBe(
    "Slow down",
  );
});
