import { type HookEvent, type Outcome, type Stage, shortHash } from "@crosshook/core";
import { asString } from "@crosshook/core/adapter";
import { type Call, hooksOf } from "./call.ts";

/** What an event comes to once the call's earlier events are counted in. */
export type Arrival = { event: HookEvent; settled?: undefined } | { settled: Pick<Outcome, "decision" | "reason"> };

const nameOf = (kind: string, { entry }: Call, { call }: Stage) => `${kind}.${entry}.${shortHash(call)}`;

/** Decides whether hooks run at this event, where a host raises several for one call. */
export function arrive(call: Call): Arrival {
  const { event, store, host } = call;
  const stage = host.host.stage?.(event);
  if (!stage || !hooksOf(call, host).some(({ state }) => state === "active")) return { event };
  if (stage.leaveTo && call.hears?.(stage.leaveTo)) return { settled: { decision: "none" } };
  const held = stage.repeats ? store.take(nameOf("held", call, stage)) : undefined;
  if (held?.decision === "ask" || held?.decision === "none") {
    return { settled: { decision: held.decision, reason: asString(held.reason) } };
  }
  if (stage.note) store.set(nameOf("note", call, stage), stage.note);
  const note = stage.complete && store.take(nameOf("note", call, stage));
  return { event: (note && stage.complete?.(note)) || event };
}

/** Whether a later gate on this call can put an `ask` to the user. */
export function asksLater({ host, event, hears }: Call): boolean {
  const next = host.host.stage?.(event)?.next;
  return !!next?.asks && !!hears?.(next.event);
}

/** Leaves word for the call's next gate that the hooks have seen it, with their `ask`. Returns whether it did. */
export function holdOver(call: Call, { decision, reason, updatedInput }: Outcome): boolean {
  const { event, host, store } = call;
  if (!("tool" in event) || (decision !== "ask" && decision !== "none")) return false;
  // The next gate sees the input as rewritten.
  const stage = host.host.stage?.({ ...event, tool: { ...event.tool, input: updatedInput ?? event.tool.input } });
  if (!stage?.next || !call.hears?.(stage.next.event)) return false;
  return store.set(nameOf("held", call, stage), { decision, reason });
}
