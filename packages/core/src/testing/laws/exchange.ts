// Plays both ends of an adapter's wire through the real engine, with no process in between.
import type { Answer, Outcome } from "../../contract/answer.ts";
import type { Dialect, EventContext, Exit, View } from "../../contract/dialect.ts";
import type { HookEvent } from "../../contract/event.ts";
import type { Hook } from "../../contract/hook.ts";
import type { Reply } from "../../contract/host.ts";
import type { JsonObject } from "../../contract/json.ts";
import { narrow } from "../../merge/narrow.ts";
import type { Lane } from "../../plan/lane.ts";
import { planFor } from "../../plan/plan.ts";
import { dispatch } from "../../run/dispatch.ts";
import { MATCH_ALL } from "../../toolkit/matcher.ts";
import { showOwnTool, toolOf } from "../../toolkit/views.ts";
import type { Subject } from "./subject.ts";

function hookOn(format: string, event: string, name = "guard"): Hook {
  return {
    id: name,
    name,
    format,
    state: "active",
    source: { file: "/hooks.json", scope: "user", label: "user" },
    entry: {},
    event,
    spelledEvent: event,
    matcher: MATCH_ALL,
    handler: { type: "command", command: "guard" },
    timeoutMs: 60_000,
  };
}

/** A hook that the engine need not start: its dialect's `read` supplies the answer. */
const unstarted = (hook: Hook): Hook => ({ ...hook, handler: { type: "callback", call: () => undefined } });

function run({ adapter, place, scratch }: Subject, event: HookEvent, lane: Lane): Promise<Outcome> {
  return dispatch(event, { lanes: [lane], place }, { tools: adapter.host.tools, scratchFolder: () => scratch.tmp });
}

export function contextFor({ adapter: { format, dialect }, place }: Subject, event: HookEvent): EventContext {
  return planFor({ format, dialect, hooks: [], settings: {} }, event, { lanes: [], place }).context;
}

/** Every way in which the format's hooks can be shown an event. */
export function viewsOf(subject: Subject, event: HookEvent): View[] {
  const { dialect } = subject.adapter;
  const context = contextFor(subject, event);
  if (event.origin) return [dialect.presentOwn(event.origin, context)];
  return dialect.present(context, toolOf(event)?.actions[0]).flat();
}

export function sentTo(view: View): JsonObject {
  return JSON.parse(JSON.stringify(view.payload()));
}

export function exitOf({ stdout, stderr = "", exitCode = 0 }: Reply): Exit {
  return { type: "exit", code: exitCode, stdout, stderr };
}

/** What the format's dialect makes of one hook's output, outside the engine, so that what it throws comes through. */
export function readAs(subject: Subject, event: HookEvent, view: View, exit: Exit): Answer {
  const { format, dialect } = subject.adapter;
  return dialect.read(exit, hookOn(format, view.event), view, contextFor(subject, event));
}

/** The outcome of an event when one hook in the adapter's format ends like this. */
export function outcomeOfOutput(subject: Subject, event: HookEvent, eventName: string, exit: Exit): Promise<Outcome> {
  const { format, dialect } = subject.adapter;
  const hook = hookOn(format, eventName);
  const read: Dialect["read"] = (_result, _hook, view, context) => dialect.read(exit, hook, view, context);
  return run(subject, event, { format, dialect: { ...dialect, read }, hooks: [unstarted(hook)], settings: {} });
}

export interface Exchange {
  merged: Outcome;
  delivered: Outcome;
  reply: Reply;
  /** What the agent makes of the reply, by its own dialect. */
  heard: Outcome;
}

/** Foreign hooks give these answers to an event of the adapter's agent, and the bridge replies. */
export async function exchange(subject: Subject, event: HookEvent, answers: readonly Answer[]): Promise<Exchange> {
  const { host, title } = subject.adapter;
  const view: View = { event: "any", tool: showOwnTool(event), payload: () => ({}) };
  const dialect: Dialect = {
    present: () => [[view]],
    presentOwn: () => view,
    invoke: () => ({ fault: "it is never started" }),
    read: (_result, hook) => ({ ...answers[Number(hook.name)] }),
  };
  const hooks = answers.map((_, index) => unstarted(hookOn("foreign", view.event, String(index))));
  const merged = await run(subject, event, { format: "foreign", dialect, hooks, settings: {} });
  const delivered = narrow(merged, event, host.abilities(event), title);
  const reply = host.reply(delivered, event);
  const [own] = viewsOf(subject, event) as [View];
  return { merged, delivered, reply, heard: await outcomeOfOutput(subject, event, own.event, exitOf(reply)) };
}
