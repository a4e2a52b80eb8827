import type { Outcome } from "../contract/answer.ts";
import type { HookEvent } from "../contract/event.ts";
import { merge, winningReplacement } from "../merge/merge.ts";
import { withInput } from "../merge/rewrite.ts";
import type { Verdict } from "../merge/verdict.ts";
import { type Plan, planFor } from "../plan/plan.ts";
import type { LanePlan } from "../plan/plan-lane.ts";
import { runLane } from "./run-lane.ts";
import type { Runner } from "./runtime.ts";

function hasWork({ steps, crash, overruns }: LanePlan): boolean {
  return crash !== undefined || overruns.length > 0 || steps.some((jobs) => jobs.length > 0);
}

/** Runs the lanes of a plan side by side, then the late lanes one by one, and merges their answers. */
export async function runLanes({ event, lanes, options }: Plan, runtime: Runner): Promise<Outcome> {
  const busy = lanes.filter(hasWork);
  const verdicts = busy.length > 0 ? await Promise.all(busy.map((lane) => runLane(lane, options, runtime))) : [];
  for (const lane of options.lanes) {
    if (!lane.late || lane.hooks.length === 0) continue;
    const plan = planFor(lane, asLeftBy(verdicts, event, runtime), options);
    if (hasWork(plan)) verdicts.push(await runLane(plan, options, runtime));
  }
  // Hooks that were cut off have not agreed to anything.
  runtime.signal?.throwIfAborted();
  return merge(event, verdicts);
}

/** The event with the input and the result that the lanes so far would leave it with. */
function asLeftBy(verdicts: readonly Verdict[], event: HookEvent, { tools }: Runner): HookEvent {
  const rewrite = verdicts.findLast((verdict) => verdict.rewrite)?.rewrite;
  // The host's raw payload is left behind, since it holds what was there before.
  if (rewrite) return withInput({ ...event, origin: undefined }, rewrite.input, tools);
  const text = winningReplacement(verdicts)?.run.answer.replacement?.text;
  if (text === undefined) return event;
  if (event.name === "PostToolUse")
    return { ...event, origin: undefined, result: { ...event.result, text, raw: undefined } };
  return event.name === "PostToolUseFailure" ? { ...event, origin: undefined, error: text } : event;
}
