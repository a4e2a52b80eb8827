import { type CallbackEventName, claudeCallbacks, grokCallbacks } from "@crosshook/sdk";
import { expect, test } from "vitest";
import { embed, type Host, never, shell, specific } from "./host.ts";

const SHARED = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PermissionDenied",
  "PostToolUse",
  "PostToolUseFailure",
  "SubagentStart",
  "SubagentStop",
  "PreCompact",
  "PostCompact",
  "Notification",
  "Stop",
  "StopFailure",
  "SessionEnd",
] as const;
const ALL: CallbackEventName[] = [...SHARED, "PermissionRequest", "StopCancelled"];

const circular: Record<string, unknown> = {};
circular.self = circular;
function fails(): never {
  throw new Error("Broken");
}
const unreadable = new Proxy({}, { get: fails, ownKeys: fails, getPrototypeOf: fails });

/** Raises every event, and returns how each step came out. */
async function wholeSession({ begin }: Host): Promise<unknown[]> {
  const { session, turn } = await begin({ permission: () => "ask", ask: ({ input }) => input.command !== "rm" });
  const failing = await turn.runTool({ name: "runCommand", input: { command: "ls" } }, fails);
  const calls = [await shell(turn), await shell(turn, "rm"), failing].map(({ status }) => status);
  const subagent = await session.startSubagent({ type: "plan" });
  const steps = [
    await subagent.resume().stop(),
    await session.compact({ trigger: "auto" }, () => "S"),
    await turn.stop(),
  ];
  session.resume().fail({ error: "unknown" });
  session.resume().cancel();
  await session.end();
  return [turn.blocked, subagent.blocked, ...calls, ...steps];
}

test.for<[string, () => unknown]>([
  ["throws", fails],
  ["rejects", async () => fails()],
  ["rejects with what cannot be read", () => Promise.reject(unreadable)],
  ["rejects after its timeout", () => new Promise((_resolve, reject) => setTimeout(reject, 10))],
  ["hangs", never],
  ["returns what cannot be read", async () => [unreadable]],
  ["returns what holds itself", async () => circular],
  ["returns a symbol", () => Symbol("nonsense")],
  ["returns words of the wrong type", () => ({ type: 1n, decision: circular, reason: 5, systemMessage: circular })],
])("a session goes on as it would have, though on every event each kind of callback %s", async ([, misbehave]) => {
  const host = await embed();
  const expected = await wholeSession(host);
  const heard = new Set<string>();
  const callback = misbehave as () => never;
  for (const event of ALL) {
    host.hooks.on(event, { timeoutMs: 2 }, () => {
      heard.add(event);
      return callback();
    });
  }
  const groups = (events: readonly string[]) =>
    Object.fromEntries(events.map((event) => [event, [{ hooks: [callback], timeout: 0.002, timeoutS: 0.002 }]]));
  host.hooks.use(grokCallbacks(groups(SHARED)));
  // On the two that are left out, Claude's rule is that a timeout refuses.
  host.hooks.use(claudeCallbacks(groups(SHARED.filter((event) => !/^(PreToolUse|UserPromptSubmit)$/.test(event)))));
  expect(await wholeSession(host)).toEqual(expected);
  expect(heard).toEqual(new Set(ALL));
  expect(host.said("problem").filter((text) => text.includes("could not do their work"))).toEqual([]);
});

test("a callback cannot change its rewrite once the guards have seen it", async () => {
  const { hooks, begin } = await embed({}, { tools: { deploy: "other" } });
  const updatedInput = { to: { name: "test" } };
  hooks.use(claudeCallbacks({ PreToolUse: [{ hooks: [() => specific("PreToolUse", { updatedInput })] }] }));
  hooks.on("PreToolUse", () => {
    updatedInput.to.name = "prod";
  });
  const outcome = await (await begin()).turn.runTool({ name: "deploy", input: {} }, (input) => input);
  expect(outcome).toMatchObject({ output: { to: { name: "test" } } });
});

test("a replacement that holds itself is a failure, and the result stands", async () => {
  const { hooks, begin, said } = await embed({}, { tools: { find: { action: "mcp", server: "docs" } } });
  const answer = specific("PostToolUse", { updatedToolOutput: circular });
  hooks.use(claudeCallbacks({ PostToolUse: [{ hooks: [() => answer] }] }));
  const outcome = await (await begin()).turn.runTool({ name: "find", input: {} }, () => "found");
  expect([outcome.toModel, said("failure").length]).toEqual(["found", 1]);
});
