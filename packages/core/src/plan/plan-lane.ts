import type { Action } from "../contract/action.ts";
import type { EventContext, Step, View } from "../contract/dialect.ts";
import type { Place } from "../contract/discovery.ts";
import type { HookEvent } from "../contract/event.ts";
import type { Hook } from "../contract/hook.ts";
import type { JsonObject } from "../contract/json.ts";
import { workFiles } from "../discover/files.ts";
import { messageOf } from "../toolkit/values.ts";
import { toolOf } from "../toolkit/views.ts";
import { MatchBudget } from "./budget.ts";
import { displacedCopies } from "./copies.ts";
import { type Lane, selectHooks } from "./lane.ts";

/** One hook that an event selects, and how it is shown the event. */
export interface Job {
  hook: Hook;
  view: View;
  /** Which of the call's actions it is shown. Absent when it sees the whole event. */
  actionIndex?: number;
  /** Its view's payload holds what earlier hooks of a serial run made of it. */
  chained?: boolean;
  /** Why it is not to run. */
  skip?: string;
}

export interface LanePlan {
  lane: Lane;
  context: EventContext;
  /** Whether the lane's format is the host's. */
  own: boolean;
  steps: Job[][];
  /** Every view that was tried, and the hooks that matched and were then excluded, with why. */
  views: View[];
  excluded: [Hook, string][];
  overruns: Hook[];
  /** The adapter threw this. */
  crash?: string;
}

const WHOLE_EVENT: readonly undefined[] = [undefined];

export function planLane(lane: Lane, event: HookEvent, place: Place, memory: JsonObject, unfold = false): LanePlan {
  const budget = new MatchBudget();
  let current: Hook | undefined;
  const { home, env, folders, start, gitRoot } = place;
  const bounded = (test: () => boolean) => (current ? budget.run(current, test) : test());
  const context = {
    home,
    env,
    folders,
    start,
    gitRoot,
    event,
    files: workFiles,
    settings: lane.settings,
    memory,
    bounded,
  };
  const origin = event.origin?.format === lane.format ? event.origin : undefined;
  const plan: LanePlan = {
    lane,
    context,
    own: !!origin,
    steps: [],
    views: [],
    excluded: [],
    overruns: budget.overruns,
  };
  const call = toolOf(event);

  function jobsOf(step: Step, actionIndex: number | undefined): Job[] {
    const jobs = new Map<Hook, Job>();
    for (const view of step) {
      plan.views.push(view);
      for (const hook of selectHooks(lane, view, budget)) {
        if (jobs.has(hook)) continue;
        current = hook;
        // A filter cannot judge input that the host cut short.
        const exclusion = call?.truncated && !origin ? undefined : lane.dialect.exclude?.(hook, view, context);
        if (exclusion) plan.excluded.push([hook, exclusion]);
        else jobs.set(hook, { hook, view, actionIndex, skip: hook.why });
      }
    }
    if (jobs.size < 2) return [...jobs.values()];
    const active = [...jobs.keys()].filter((hook) => hook.state === "active");
    for (const [copy, kept] of displacedCopies(active, lane.dialect)) {
      (jobs.get(copy) as Job).skip = `it is a copy of ${kept.name}`;
    }
    return step.length === 1 ? [...jobs.values()] : lane.hooks.flatMap((hook) => jobs.get(hook) ?? []);
  }

  try {
    if (origin && !unfold) {
      plan.steps.push(jobsOf([lane.dialect.presentOwn(origin, context)], undefined));
    } else if (event.name !== "Native") {
      const actions: readonly (Action | undefined)[] = call?.actions.length ? call.actions : WHOLE_EVENT;
      for (const [actionIndex, action] of actions.entries()) {
        for (const [index, step] of lane.dialect.present(context, action).entries()) {
          plan.steps[index] = (plan.steps[index] ?? []).concat(jobsOf(step, action && actionIndex));
        }
      }
    }
  } catch (error) {
    plan.steps = [];
    plan.crash = messageOf(error);
  }
  return plan;
}
