import { type HookEvent, type Lane, type Outcome, type Problem, problemWith, shortHash } from "@crosshook/core";
import { asNumber, feedbackOf, firstLine } from "@crosshook/core/adapter";
import { type Call, isStop } from "./call.ts";

const AT_LIMIT = "hooks have kept this turn going as often as its own agent allows";

/** More than any limit. A loop that cannot be counted must still end. */
const UNCOUNTED = 1000;

const KEPT_GOING = "kept.";

/** A host may join texts with other blanks than crosshook does. */
const wordsHash = (text: string) => shortHash(text.trim().replace(/\s+/g, " "));

/** Notes that this reply keeps the turn going, for a host that may forget it. */
export function noteRetry({ event, host, store, entry }: Call, outcome: Outcome): void {
  const turn = event.name === "Stop" ? host.host.turnOf?.(event) : undefined;
  if (turn === undefined || outcome.decision === "stop") return;
  const reason = feedbackOf(outcome);
  if (reason === undefined && outcome.decision !== "block") return;
  const said = reason && { whole: wordsHash(reason), start: wordsHash(firstLine(reason)) };
  store.set(KEPT_GOING + entry, { turn: shortHash(turn), ...said });
}

/** Whether a prompt is only a refused stop's reason, come back. One that holds no such reason starts a new turn. */
export function isRetryPrompt({ event, host, store }: Call): boolean {
  if (event.name !== "UserPromptSubmit" || !host.host.turnOf) return false;
  const names = store.names(KEPT_GOING);
  const notes = names.map((name) => store.get(name));
  if (notes.some((note) => note?.whole === wordsHash(event.prompt))) return true;
  const holdsReason = (line: string) => notes.some((note) => note?.start === wordsHash(line));
  if (!event.prompt.split("\n").some(holdsReason)) for (const name of names) store.delete(name);
  return false;
}

function wasKeptGoing({ event, host, store, entry }: Call): boolean {
  const turn = event.name === "Stop" ? host.host.turnOf?.(event) : undefined;
  return turn !== undefined && store.take(KEPT_GOING + entry)?.turn === shortHash(turn);
}

/** Counts the rounds of a stop loop, for a host that says only whether it is in one. */
export function withLoopCount(call: Call): HookEvent {
  const { event, host, store, entry } = call;
  if (!isStop(event) || host.host.countsLoops) return event;
  const name = `loops.${entry}.${shortHash(event.name === "SubagentStop" ? `/${event.subagent.id}` : "")}`;
  const loopCount = wasKeptGoing(call) || event.loopCount > 0 ? (asNumber(store.get(name)?.next) ?? 1) : 0;
  // Each stop counts, whatever is answered here: the host's own hooks keep turns going too.
  const counted = store.set(name, { next: loopCount + 1 });
  return { ...event, loopCount: counted || loopCount === 0 ? loopCount : UNCOUNTED };
}

/** Holds back the stop hooks whose own agent would have ended the loop by now. */
export function withinStopLimits({ event, lanes, place }: Call): readonly Lane[] {
  if (!isStop(event)) return lanes;
  return lanes.map((lane) => {
    try {
      return event.loopCount >= (lane.dialect.stopLimit?.(place.env) ?? Number.POSITIVE_INFINITY)
        ? { ...lane, hooks: lane.hooks.map((hook) => ({ ...hook, why: hook.why ?? AT_LIMIT })) }
        : lane;
    } catch (error) {
      // Planning reports what a dialect throws, and goes on with the other lanes.
      const fail = () => {
        throw error;
      };
      return { ...lane, dialect: { ...lane.dialect, present: fail, presentOwn: fail } };
    }
  });
}

export function loopProblems({ runs }: Outcome): Problem[] {
  return runs
    .filter(({ note }) => note === AT_LIMIT)
    .map(({ hook }) => problemWith(hook, `${hook.name} was not asked again: ${AT_LIMIT}.`));
}
