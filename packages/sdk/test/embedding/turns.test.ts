import { block, context, type Turn } from "@crosshook/sdk";
import { describe, expect, test } from "vitest";
import { isAlive } from "../../../../test/support/processes.ts";
import {
  CLAUDE,
  CURSOR,
  embed,
  eventually,
  fakeTimers,
  flat,
  GROK,
  grouped,
  never,
  pass,
  prints,
  saves,
  shell,
  together,
} from "./host.ts";

const ENDINGS = ["Stop", "StopFailure", "StopCancelled"] as const;

async function continuations(turn: Turn): Promise<number> {
  let count = 0;
  while ((await turn.stop()).continue) count++;
  return count;
}

describe("a prompt", () => {
  test("has a promptId of its own, which its turn's end repeats", async () => {
    const both = together(grouped("UserPromptSubmit", [saves("ids")]), grouped("Stop", [saves("ids")]));
    const { begin, saved } = await embed({ [GROK]: both });
    const { session, turn } = await begin();
    await turn.stop();
    const second = await session.prompt("again");
    await session.prompt("again", { id: "mine" });
    expect(saved("ids").map(({ promptId }) => promptId)).toEqual([turn.id, turn.id, second.id, "mine"]);
    expect(second.id).not.toBe(turn.id);
  });

  test("that is refused ends its turn, runs no tool, and is followed by StopCancelled", async () => {
    const { begin, hear } = await embed({ [GROK]: grouped("UserPromptSubmit", ["printf 'Not\\033 now' >&2; exit 2"]) });
    const heard = hear(...ENDINGS);
    const { session, turn } = await begin();
    expect(turn).toMatchObject({ blocked: "Not now", ended: true, context: [] });
    expect(await shell(turn)).toMatchObject({ status: "cancelled" });
    await turn.stop();
    await session.end();
    expect(heard).toMatchObject([{ name: "StopCancelled", reason: "unknown" }]);
  });

  test("that the user did not type is heard, but cannot be refused", async () => {
    const { hooks, saved } = await embed({ [GROK]: grouped("UserPromptSubmit", ["exit 2", saves("heard")]) });
    const turn = await (await hooks.startSession()).prompt("A task has ended", { observeOnly: true });
    expect([turn.blocked, turn.ended]).toEqual([undefined, false]);
    expect(saved("heard")).toMatchObject([{ prompt: "A task has ended" }]);
  });

  test("gets context from Claude's hooks, but not from Grok's", async () => {
    const { begin } = await embed({
      [GROK]: grouped("UserPromptSubmit", ["echo from grok"]),
      [CLAUDE]: grouped("UserPromptSubmit", ["echo from claude"]),
    });
    expect((await begin()).turn.context).toEqual([expect.stringMatching(/^<system-reminder>.*from claude/s)]);
  });
});

describe("the stop gate", () => {
  test("keeps a turn going 8 times, with stopHookActive, and starts afresh at each prompt", async () => {
    const { begin, saved, hear } = await embed({
      [GROK]: grouped("Stop", [`${saves("stops")}; echo Test >&2; exit 2`]),
    });
    const heard = hear("StopCancelled", "StopFailure");
    const { session, turn } = await begin();
    expect(await turn.stop("Done")).toEqual({
      continue: true,
      feedback: expect.stringMatching(/^Stop hook feedback:\n- .*Test$/s),
    });
    expect(await continuations(turn)).toBe(7);
    turn.cancel();
    expect(await (await session.prompt("again")).stop()).toMatchObject({ continue: true });
    expect(saved("stops").map(({ stopHookActive }) => stopHookActive)).toEqual([false, ...Array(7).fill(true), false]);
    expect(saved("stops")[0]).toMatchObject({ reason: "end_turn", lastAssistantMessage: "Done" });
    await session.end();
    expect(heard).toEqual([]);
  });

  test("counts context as a continuation", async () => {
    const { hooks, begin } = await embed();
    hooks.on("Stop", () => context("More"));
    expect(await continuations((await begin()).turn)).toBe(8);
  });

  test.for([
    [2, 2],
    [undefined, 5],
    [null, 8],
  ] as const)("with Cursor's loop_limit %s, gives %d follow-ups", async ([loop_limit, count]) => {
    const { begin } = await embed({
      [CURSOR]: flat("stop", [{ command: prints({ followup_message: "More" }), loop_limit }]),
    });
    expect(await continuations((await begin()).turn)).toBe(count);
  });

  test("is killed by an interrupt, which is then the report", async () => {
    const { hooks, hear, scratch } = await embed({ [GROK]: grouped("Stop", ["~/slow"]) });
    scratch.write("~/slow", '#!/bin/sh\necho $$ > "$HOME/pid"; exec sleep 600');
    const heard = hear("StopCancelled");
    const controller = new AbortController();
    const stopping = (await (await hooks.startSession()).prompt("go", controller)).stop();
    await eventually(() => expect(scratch.read("~/pid")).toMatch(/\n/));
    controller.abort();
    expect(await stopping).toMatchObject({ continue: false });
    await eventually(() => expect(isAlive(Number(scratch.read("~/pid")))).toBe(false));
    expect(heard).toMatchObject([{ reason: "user_interrupt" }]);
  });
});

describe("a turn's report", () => {
  const end = {
    Stop: (turn: Turn) => turn.stop(),
    StopFailure: (turn: Turn) => turn.fail({ error: "rate_limit" }),
    StopCancelled: (turn: Turn) => turn.cancel(),
  };

  test.for(ENDINGS)("is only %s if that comes first", async (first) => {
    const { begin, hear } = await embed();
    const heard = hear(...ENDINGS);
    const { session, turn } = await begin();
    for (const name of [first, ...ENDINGS]) await end[name](turn);
    await session.end();
    expect(heard).toMatchObject([{ name: first, session: { turnId: turn.id } }]);
  });

  test("is still open after a stop that was refused, or that no hook heard", async () => {
    const { hooks, begin, hear } = await embed();
    const heard = hear("StopFailure");
    const { session, turn } = await begin();
    await turn.stop();
    end.StopFailure(turn);
    hooks.on("Stop", () => block("More"));
    const second = await session.prompt("again");
    await second.stop();
    end.StopFailure(second);
    await session.end();
    expect(heard).toHaveLength(2);
  });

  test("is none if a new prompt or the session's end cuts it short", async () => {
    const { begin, hear } = await embed();
    const heard = hear(...ENDINGS);
    const { session, turn } = await begin();
    const second = await session.prompt("Instead");
    expect(turn.signal.aborted).toBe(true);
    await session.end();
    expect([second.signal.aborted, heard]).toEqual([true, []]);
  });

  test("waits behind earlier reports, off the path of later turns", async () => {
    const { hooks, begin, hear } = await embed();
    let release = () => {};
    hooks.on("StopFailure", () => new Promise<void>((resolve) => (release = resolve)));
    const heard = hear("StopCancelled");
    const { session, turn } = await begin();
    turn.fail({ error: "server_error" });
    const second = await session.prompt("again");
    second.cancel({ reason: "max_turns" });
    expect(await shell(await session.prompt("once more"))).toMatchObject({ status: "ok" });
    expect(heard).toEqual([]);
    release();
    await eventually(() => expect(heard).toMatchObject([{ reason: "max_turns", session: { turnId: second.id } }]));
  });
});

test("the next prompt aborts a finished turn's signal only if a call of it is still under way", async () => {
  const { hooks, begin } = await embed();
  const { session, turn } = await begin();
  await turn.stop();
  const second = await session.prompt("again");
  hooks.on("PreToolUse", never);
  const outcome = shell(second);
  await second.stop();
  await session.prompt("once more");
  expect([turn.signal.aborted, (await outcome).status]).toEqual([false, "cancelled"]);
});

describe("idle_prompt", () => {
  test.for<[string, (turn: Turn) => unknown]>([
    ["stop", (turn) => turn.stop()],
    ["failure", (turn) => turn.fail({ error: "unknown" })],
    ["interrupt", (turn) => turn.cancel()],
  ])("fires once, a minute after a turn's %s", async ([, end]) => {
    const { begin, hear } = await embed();
    const heard = hear("Notification");
    fakeTimers();
    const { turn } = await begin();
    await pass(120_000);
    await end(turn);
    await pass(59_999);
    expect(heard).toEqual([]);
    await pass(1);
    expect(heard).toMatchObject([{ type: "idle_prompt" }]);
    await pass(600_000);
    expect(heard).toHaveLength(1);
  });

  test("needs a finished turn, and is called off by a prompt or the session's end", async () => {
    const { hooks, hear } = await embed();
    const heard = hear("Notification");
    fakeTimers();
    const session = await hooks.startSession();
    await pass(120_000);
    await (await session.prompt("go")).stop();
    await pass(59_000);
    const turn = await session.prompt("again");
    await pass(120_000);
    await turn.stop();
    await session.end();
    await pass(120_000);
    expect(heard).toEqual([]);
  });

  test("follows idleMs, or else Grok's variable", async () => {
    const { begin, hear, scratch } = await embed();
    const heard = hear("Notification");
    const env = { HOME: scratch.home, GROK_IDLE_NOTIFICATION_DELAY_MS: "200" };
    fakeTimers();
    for (const idleMs of [100, undefined]) await (await begin({ env, idleMs })).turn.stop();
    await pass(100);
    expect(heard).toHaveLength(1);
    await pass(100);
    expect(heard).toHaveLength(2);
  });
});
