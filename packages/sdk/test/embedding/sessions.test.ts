import { block, context, deny, grokCallbacks } from "@crosshook/sdk";
import { describe, expect, test } from "vitest";
import {
  awaits,
  CLAUDE,
  embed,
  endsAfter,
  eventually,
  fakeTimers,
  GROK,
  grouped,
  never,
  saves,
  shell,
  together,
} from "./host.ts";

test("a session's start waits for Claude's hooks, whose context comes with the first prompt, and not for Grok's", async () => {
  const { begin, saved, scratch } = await embed({
    [GROK]: grouped("SessionStart", [{ command: `${awaits("go")}; ${saves("grok")}`, timeout: 60 }]),
    [CLAUDE]: grouped("SessionStart", ["echo Welcome back"], "resume"),
  });
  const { session, turn } = await begin({ source: "resume" });
  expect(turn.context).toEqual([expect.stringContaining("Welcome back")]);
  expect((await session.prompt("again")).context).toEqual([]);
  scratch.write("~/go", "");
  await eventually(() => expect(saved("grok")).toMatchObject([{ source: "load" }]));
});

describe("a session's end", () => {
  test("is raised once, with await using too, and then the session takes no prompt", async () => {
    const { hooks, saved } = await embed({
      [CLAUDE]: grouped("SessionEnd", [{ command: saves("ends"), timeout: 60 }]),
    });
    const session = await hooks.startSession();
    await Promise.all([session.end("logout"), session.end()]);
    {
      await using _other = await hooks.startSession();
    }
    expect(saved("ends")).toMatchObject([{ session_id: session.id, reason: "logout" }, { reason: "other" }]);
    await expect(session.prompt("more")).rejects.toThrow("has ended");
  });

  test("gives queued reports half a second, kills the one that runs and drops the rest", async () => {
    const { hooks, begin } = await embed();
    const signals: AbortSignal[] = [];
    hooks.on("Notification", ({ signal }) => {
      signals.push(signal);
      return never();
    });
    const { session } = await begin();
    fakeTimers();
    session.notify({ type: "task_complete" });
    session.notify({ type: "agent_error" });
    await endsAfter(500, session.end());
    expect(signals).toMatchObject([{ aborted: true }]);
  });

  test.for(["neutral", "grok"])("gives a %s callback 1.5 s", async (kind) => {
    const { hooks } = await embed();
    if (kind === "grok") hooks.use(grokCallbacks({ SessionEnd: [{ hooks: [never] }] }));
    else hooks.on("SessionEnd", never);
    const session = await hooks.startSession();
    fakeTimers();
    await expect(endsAfter(1500, session.end())).resolves.toBeUndefined();
  });

  test("gives Grok's and Claude's commands 1.5 s", async () => {
    const { hooks, said } = await embed({
      [GROK]: grouped("SessionEnd", ["sleep 600"]),
      [CLAUDE]: grouped("SessionEnd", ["sleep 601"]),
    });
    await (await hooks.startSession()).end();
    expect(said("failure")).toEqual(Array(2).fill(expect.stringContaining("no answer in 1.5 s")));
  });
});

describe("a subagent", () => {
  test("is a session of its own that runs the parent's hooks, as in Grok", async () => {
    const events = [
      "SessionStart",
      "SubagentStart",
      "UserPromptSubmit",
      "PreToolUse",
      "Stop",
      "SubagentStop",
      "SessionEnd",
    ];
    const file = together(...events.map((event) => grouped(event, [{ command: saves("all"), timeout: 60 }])));
    const { hooks, saved } = await embed({ [GROK]: file });
    const session = await hooks.startSession();
    await eventually(() => expect(saved("all")).toHaveLength(1));
    const subagent = await session.startSubagent({ type: "explore", id: "sub" });
    const turn = await subagent.prompt("Look");
    await shell(turn);
    await turn.stop();
    await subagent.end();
    expect(saved("all").map((each) => [each.hook_event_name, each.sessionId, each.subagentType])).toEqual([
      ["SessionStart", session.id, undefined],
      ["SubagentStart", session.id, "explore"],
      ...["UserPromptSubmit", "PreToolUse", "SubagentStop", "SessionEnd"].map((event) => [event, "sub", "explore"]),
    ]);
  });

  test("gets its start's context, cannot have its prompt refused, and can be kept working", async () => {
    const { hooks, begin } = await embed();
    const { session } = await begin();
    hooks.on("SubagentStart", () => context("Be brief"));
    hooks.on("UserPromptSubmit", () => block("No"));
    hooks.on("SubagentStop", ({ loopCount }) => (loopCount === 0 ? block("More") : undefined));
    const turn = await (await session.startSubagent({ type: "plan" })).prompt("Plan");
    expect(turn).toMatchObject({ ended: false, context: [expect.stringContaining("Be brief")] });
    expect([await turn.stop(), await turn.stop()]).toMatchObject([{ continue: true }, { continue: false }]);
  });

  test("that is refused runs nothing", async () => {
    const { hooks, begin } = await embed();
    hooks.on("SubagentStart", () => deny("No helpers"));
    const subagent = await (await begin()).session.startSubagent({ type: "plan" });
    expect(subagent.blocked).toBe("No helpers");
    expect(await shell(await subagent.prompt("Plan"))).toMatchObject({ status: "cancelled" });
    expect(await shell(subagent.resume())).toMatchObject({ status: "cancelled" });
  });

  test("leaves an interrupt to its parent, reports its own limit, and ends with the parent", async () => {
    const { begin, hear } = await embed();
    const heard = hear("StopCancelled", "SessionEnd");
    const { session, turn } = await begin();
    const subagent = await session.startSubagent({ type: "plan" });
    const inner = await subagent.prompt("Plan", { signal: turn.signal });
    turn.cancel();
    expect(inner.ended).toBe(true);
    (await subagent.prompt("Plan")).cancel({ reason: "max_turns" });
    await session.end();
    expect(heard).toMatchObject([
      { reason: "user_interrupt", session: { id: session.id } },
      { reason: "max_turns", session: { id: subagent.id } },
      { name: "SessionEnd", session: { id: subagent.id } },
      { name: "SessionEnd", session: { id: session.id } },
    ]);
  });
});

test("a compaction heeds its hooks' notes, can be refused, and starts the session again", async () => {
  const { hooks, begin, hear } = await embed({
    [CLAUDE]: together(
      grouped("PreCompact", ["echo Keep the plan"], "manual"),
      grouped("SessionStart", ["echo Remember"], "compact"),
    ),
  });
  const heard = hear("PostCompact");
  const { session, turn } = await begin();
  const { summary } = await session.compact({ trigger: "manual" }, (notes) => notes.join());
  expect(summary).toContain("Keep the plan");
  expect((await shell(turn)).reminders).toEqual([expect.stringContaining("Remember")]);
  hooks.on("PreCompact", () => block("Not now"));
  expect(await session.compact({ trigger: "auto" }, () => expect.unreachable())).toEqual({ blocked: "Not now" });
  expect(heard).toMatchObject([{ trigger: "manual", summary }]);
});

test("an interrupt ends the wait for a compaction's hooks, and for a subagent's", async () => {
  const { hooks, begin } = await embed();
  hooks.on("PreCompact", never);
  hooks.on("SubagentStart", never);
  const { session, turn } = await begin();
  const waits = [session.compact({ trigger: "auto" }, () => ""), session.startSubagent({ type: "plan" })];
  turn.cancel();
  expect(await Promise.all(waits)).toMatchObject(Array(2).fill({ blocked: expect.stringContaining("cut off") }));
});

test("close() ends a session that is still starting", async () => {
  const { hooks } = await embed();
  hooks.on("SessionStart", never);
  const starting = hooks.startSession();
  await hooks.close();
  await expect((await starting).prompt("go")).rejects.toThrow("has ended");
});

test("a notification reaches the hooks that match its type", async () => {
  const { begin, saved } = await embed({ [GROK]: grouped("Notification", [saves("heard")], "task_complete") });
  const { session } = await begin();
  session.notify({ type: "agent_error" });
  session.notify({ type: "task_complete", message: "Built" });
  await eventually(() =>
    expect(saved("heard")).toMatchObject([{ notificationType: "task_complete", message: "Built" }]),
  );
});

test("update() moves the working folder, and the project's guards stay", async () => {
  const files = { ".claude/settings.json": grouped("PreToolUse", [saves("calls")]), "src/a": "" };
  const { begin, saved, scratch } = await embed(files, { trust: true, tools: { open: "read" } });
  const { session, turn } = await begin();
  session.update({ cwd: "src", permissionMode: "plan" });
  await turn.runTool({ name: "open", input: { path: "a" } }, () => "");
  expect(saved("calls")).toMatchObject([
    { cwd: scratch.path("src"), permission_mode: "plan", tool_input: { file_path: scratch.path("src/a") } },
  ]);
});
