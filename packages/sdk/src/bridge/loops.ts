import { type HookEvent, type Lane, type Outcome, type Problem, problemWith, shortHash } from "@crosshook/core";
import { asNumber } from "@crosshook/core/adapter";
import { type Call, isStop } from "./call.ts";

const AT_LIMIT = "hooks have kept this turn going as often as its own agent allows";

/** More than any limit. A loop that cannot be counted must still end. */
const UNCOUNTED = 1000;

/** Counts the rounds of a stop loop, for a host that says only whether it is in one. */
export function withLoopCount({ event, host, store, entry }: Call): HookEvent {
  if (!isStop(event) || host.host.countsLoops) return event;
  const name = `loops.${entry}.${shortHash(event.name === "SubagentStop" ? `/${event.subagent.id}` : "")}`;
  const loopCount = event.loopCount > 0 ? (asNumber(store.get(name)?.next) ?? 1) : 0;
  // Each stop counts, whatever is answered here: the host's own hooks keep turns going too.
  const counted = store.set(name, { next: loopCount + 1 });
  return { ...event, loopCount: counted || loopCount === 0 ? loopCount : UNCOUNTED };
}

/** Holds back the stop hooks whose own agent would have ended the loop by now. */
export function withinStopLimits({ event, lanes, place }: Call): readonly Lane[] {
  if (!isStop(event)) return lanes;
  return lanes.map((lane) =>
    event.loopCount >= (lane.dialect.stopLimit?.(place.env) ?? Number.POSITIVE_INFINITY)
      ? { ...lane, hooks: lane.hooks.map((hook) => ({ ...hook, why: hook.why ?? AT_LIMIT })) }
      : lane,
  );
}

export function loopProblems({ runs }: Outcome): Problem[] {
  return runs
    .filter(({ note }) => note === AT_LIMIT)
    .map(({ hook }) => problemWith(hook, `${hook.name} was not asked again: ${AT_LIMIT}.`));
}
