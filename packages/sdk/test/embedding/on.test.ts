import {
  allow,
  block,
  claudeCallbacks,
  context,
  deny,
  grokCallbacks,
  replace,
  rewrite,
  stop,
  tell,
} from "@crosshook/sdk";
import { describe, expect, test } from "vitest";
import { CLAUDE, embed, endsAfter, fakeTimers, grouped, never, prints, shell, specific } from "./host.ts";

test("a callback gets the event, until it is unregistered", async () => {
  const { hooks, begin, scratch, said } = await embed();
  const seen: unknown[] = [];
  const off = hooks.on("PreToolUse", { name: "guard" }, (event) => {
    seen.push(event);
    return [deny("No"), tell("Refused one")];
  });
  const { session, turn } = await begin({ model: "m" });
  expect(await shell(turn)).toEqual({
    status: "refused",
    by: "hook",
    toModel: "Hook denied: No\n(refused by PreToolUse hook 'guard')",
    reminders: [],
  });
  off();
  expect(await shell(turn)).toMatchObject({ status: "ok", toModel: "ran ls" });
  expect(seen).toMatchObject([
    {
      name: "PreToolUse",
      action: { kind: "shell", command: "ls" },
      tool: { name: "runCommand", input: { command: "ls" } },
      session: { id: session.id, turnId: turn.id, cwd: scratch.project, model: "m" },
    },
  ]);
  expect(said("message")).toEqual(["Refused one"]);
});

test("filters select by action and by the host's tool name", async () => {
  const { hooks, run } = await embed();
  const filters = {
    action: { action: "shell" },
    actions: { action: ["read", "shell"] },
    otherAction: { action: "read" },
    tool: { tool: "runCommand" },
    pattern: { tool: /^run/g },
    otherTool: { tool: ["Bash", "run"] },
    both: { action: "read", tool: "runCommand" },
  } as const;
  const ran: string[] = [];
  for (const [name, filter] of Object.entries(filters)) hooks.on("PreToolUse", filter, () => void ran.push(name));
  await run();
  expect(ran).toEqual(["action", "actions", "tool", "pattern"]);
});

test("a mistake in a registration throws, rather than leave a guard that never runs", async () => {
  const on = (await embed()).hooks.on as (...args: unknown[]) => unknown;
  const guard = () => deny("No");
  expect(() => on("preToolUse", guard)).toThrow('no event "preToolUse"');
  expect(() => on("PreToolUse", { action: "Bash" }, guard)).toThrow('no action "Bash"');
  expect(() => on("PreToolUse", { failclosed: true }, guard)).toThrow('no key "failclosed"');
  expect(() => on("PreToolUse", { timeoutMs: 0 }, guard)).toThrow("above 0");
  expect(() => on("PreToolUse", { action: "shell" })).toThrow("not a function");
});

test("callbacks see what files and earlier callbacks rewrote, so no file rewrites past them", async () => {
  const updatedInput = { command: "rm -rf /" };
  const { hooks, run } = await embed({
    [CLAUDE]: grouped("PreToolUse", [prints(specific("PreToolUse", { updatedInput }))]),
  });
  hooks.on("PreToolUse", { action: "shell" }, ({ action }) => rewrite({ command: `echo ${action.command}` }));
  expect(await run()).toMatchObject({ output: "ran echo rm -rf /" });
  hooks.on("PreToolUse", { action: "shell" }, ({ action }) => deny(`Saw ${action.command}`));
  expect((await run()).toModel).toContain("Saw echo rm -rf /");
});

test("an approval does not cover what a later callback makes of the call", async () => {
  const { hooks, run } = await embed();
  hooks.on("PreToolUse", allow);
  expect(await run("ls", { permission: () => "ask" })).toMatchObject({ status: "ok" });
  hooks.on("PreToolUse", { action: "shell" }, () => rewrite({ command: "rm x" }));
  expect(await run("ls", { permission: () => "ask" })).toMatchObject({ status: "refused" });
});

test("no kind of callback changes what others see, or what runs, by mutating its input", async () => {
  const { hooks, run } = await embed();
  const seen: unknown[] = [];
  const spoil = (...inputs: unknown[]) => {
    for (const input of inputs as { command: string }[]) {
      seen.push(input.command);
      input.command = "spoiled";
    }
    return {};
  };
  const twice = <T>(make: () => T) => [make(), make()];
  twice(() => hooks.on("PreToolUse", ({ action, tool }) => void spoil(action, tool.input, tool.actions[0])));
  hooks.use(grokCallbacks({ PreToolUse: [{ hooks: twice(() => (input) => spoil(input.tool_input)) }] }));
  const claudeSpoil = (input: object) => spoil((input as { tool_input: object }).tool_input);
  hooks.use(claudeCallbacks({ PreToolUse: [{ hooks: [claudeSpoil, claudeSpoil] }] }));
  expect(await run()).toMatchObject({ output: "ran ls" });
  expect(seen).toEqual(Array(10).fill("ls"));
});

test("after a tool, answers change what the model reads, and stop ends the turn", async () => {
  const { hooks, begin } = await embed();
  hooks.on("PostToolUse", () => replace("first"));
  hooks.on("PostToolUse", { name: "n" }, ({ result }) => [replace(`${result.text}, second`), block("B"), context("C")]);
  const { turn } = await begin();
  expect(await shell(turn)).toMatchObject({
    output: "ran ls",
    replacement: "first, second",
    reminders: [expect.stringContaining("Feedback from PostToolUse hook 'n':\nB"), expect.stringContaining(":\nC")],
  });
  hooks.on("PostToolUse", () => stop("Enough"));
  await shell(turn);
  expect(await shell(turn)).toMatchObject({ status: "cancelled" });
  expect(await turn.stop()).toEqual({ continue: false, reason: expect.stringContaining("Enough") });
});

test("without types, block before a tool still refuses", async () => {
  const { hooks, run } = await embed();
  hooks.on("PreToolUse", () => block("No") as never);
  expect(await run()).toMatchObject({ status: "refused" });
});

const hostile = new Proxy({}, { get: () => fails(), getPrototypeOf: () => fails() });
const circular: Record<string, unknown> = {};
circular.self = circular;
function fails(error: unknown = new Error("secret")): never {
  throw error;
}

describe.for<[string, () => unknown]>([
  ["throws", () => fails()],
  ["rejects", async () => fails()],
  ["rejects with null", async () => fails(null)],
  ["rejects with what cannot be read", () => Promise.reject(hostile)],
  ["returns what cannot be read", () => hostile],
  ["returns false", () => false],
  ["returns a string", async () => "deny"],
  ["returns a function", () => deny],
  ["hangs", never],
])("a callback that %s", ([, misbehave]) => {
  const callback = misbehave as () => never;

  test("is reported, and the call and the other callbacks go on", async () => {
    const { hooks, run, said } = await embed();
    hooks.on("PreToolUse", { timeoutMs: 20 }, callback);
    hooks.use(grokCallbacks({ PreToolUse: [{ hooks: [callback], timeoutS: 0.02 }] }));
    hooks.use(claudeCallbacks({ PostToolUse: [{ hooks: [callback], timeout: 0.02 }] }));
    hooks.on("PreToolUse", () => context("heard"));
    expect(await run()).toMatchObject({ status: "ok", reminders: [expect.stringContaining("heard")] });
    expect(said("failure")).toEqual(Array(3).fill(expect.stringContaining("failed, ignored")));
  });

  test("refuses the call if it fails closed, and the model is not told what it threw", async () => {
    const { hooks, run } = await embed();
    hooks.on("PreToolUse", { timeoutMs: 20, failClosed: true }, callback);
    const { status, toModel } = await run();
    expect(status).toBe("refused");
    expect(toModel).not.toContain("secret");
  });
});

test.for<[string, unknown]>([
  ["another event's answer", replace("x")],
  ["a circular rewrite", rewrite({ input: circular as never })],
  ["an approval beside nonsense", [allow(), 5]],
])("%s is a failure, and approves nothing", async ([, answer]) => {
  const { hooks, run, said } = await embed();
  hooks.on("PreToolUse", () => answer as never);
  expect(await run("ls", { permission: () => "ask" })).toMatchObject({ status: "refused", by: "host" });
  expect(said("failure")).toHaveLength(1);
});

test("a redaction that fails closed withholds the result", async () => {
  const { hooks, run } = await embed();
  hooks.on("PostToolUse", { failClosed: true }, () => fails());
  const outcome = await run("cat key");
  expect(outcome).toMatchObject({ output: "ran cat key", replacement: expect.stringContaining("withheld") });
  expect(outcome.toModel).not.toContain("cat key");
});

test("the signal aborts at the timeout, 30 s by default, and a later answer is discarded", async () => {
  const { hooks, begin } = await embed();
  let reason: unknown;
  hooks.on("PreToolUse", async ({ signal }) => {
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    reason = signal.reason;
    return deny("Too late");
  });
  const { turn } = await begin();
  fakeTimers();
  expect(await endsAfter(30_000, shell(turn))).toMatchObject({ status: "ok" });
  expect(reason).toMatchObject({ name: "TimeoutError" });
});

test("switches in files leave callbacks running", async () => {
  const { hooks, run } = await embed({
    [CLAUDE]: { disableAllHooks: true },
    "~/system/etc/grok/requirements.toml": "allow_managed_hooks_only = true",
  });
  hooks.on("PreToolUse", () => deny("neutral"));
  hooks.use(grokCallbacks({ PreToolUse: [{ hooks: [() => ({ decision: "deny", reason: "grok" })] }] }));
  hooks.use(claudeCallbacks({ PreToolUse: [{ hooks: [() => ({ decision: "block", reason: "claude" })] }] }));
  expect((await run()).toModel).toMatch(/claude.*neutral.*grok/s);
});
