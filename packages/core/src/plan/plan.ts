import type { Place } from "../contract/discovery.ts";
import type { HookEvent } from "../contract/event.ts";
import type { Hook } from "../contract/hook.ts";
import type { JsonObject } from "../contract/json.ts";
import { firmness } from "./copies.ts";
import type { Lane } from "./lane.ts";
import { type Job, type LanePlan, planLane } from "./plan-lane.ts";
import { programOf } from "./program.ts";

/** What the dialects remember of a session, by format. */
export interface Memory {
  get(format: string): JsonObject | undefined;
  set(format: string, value: JsonObject): void;
  /** Given where several processes share the memory: does a `get` and a `set` with no other's in between. */
  exclusively?(change: () => void): void;
}

export interface PlanOptions {
  lanes: readonly Lane[];
  place: Place;
  memory?: Memory;
  /** The host runs the hooks of its own format, as it does under the bridge. */
  hostRunsItsOwn?: boolean;
  /** The event stands for all those that the host would raise for it, so the host's own hooks get each of them. */
  unfold?: boolean;
}

/** Which hooks an event selects. Late lanes are planned when their turn comes. */
export interface Plan {
  event: HookEvent;
  lanes: LanePlan[];
  options: PlanOptions;
}

const NOTHING: JsonObject = {};

export function planFor(lane: Lane, event: HookEvent, { place, memory, unfold }: PlanOptions): LanePlan {
  return planLane(lane, event, place, memory?.get(lane.format) ?? NOTHING, unfold);
}

export function planEvent(event: HookEvent, options: PlanOptions): Plan {
  const lanes: LanePlan[] = [];
  for (const lane of options.lanes) if (!lane.late && lane.hooks.length > 0) lanes.push(planFor(lane, event, options));
  const busy = lanes.filter((plan) => plan.steps.some((jobs) => jobs.length > 0));
  if (busy.length > 1) skipRepeatedPrograms(busy, options);
  for (const plan of options.hostRunsItsOwn ? lanes : []) {
    const isLeftToHost = ({ hook }: Job) =>
      (plan.own && !hook.imported) || hook.carriedBy?.includes(event.origin?.format ?? "");
    plan.steps = plan.steps.map((jobs) => jobs.filter((job) => !isLeftToHost(job)));
  }
  return { event, options, lanes };
}

/** The hooks that a plan is going to run. */
export function plannedHooks({ lanes }: Plan): Hook[] {
  return lanes.flatMap(({ steps }) => steps.flat().flatMap((job) => (job.skip ? [] : job.hook)));
}

/** A program that several formats declare runs once: in the host's format if that is one of them, else in the first. */
function skipRepeatedPrograms(plans: readonly LanePlan[], { hostRunsItsOwn }: PlanOptions): void {
  const claims = new Map<string, Job[]>();
  for (const plan of plans.toSorted((a, b) => Number(b.own) - Number(a.own))) {
    const earlier = new Map(claims);
    for (const job of plan.steps.flat()) {
      if (job.skip || (hostRunsItsOwn && plan.own && job.hook.ignoredByAgent)) continue;
      const program = programOfJob(job, plan);
      if (program === undefined) continue;
      const covering = earlier.get(program)?.find((claim) => covers(claim, job));
      if (covering) job.skip = `${covering.hook.name} runs the same program`;
      else claims.set(program, [...(claims.get(program) ?? []), job]);
    }
  }
}

function covers(claim: Job, job: Job): boolean {
  return (claim.actionIndex ?? job.actionIndex) === job.actionIndex && firmness(claim.hook) >= firmness(job.hook);
}

function programOfJob({ hook, view }: Job, { lane, context }: LanePlan): string | undefined {
  if (hook.handler.type !== "command") return undefined;
  try {
    const invocation = lane.dialect.invoke(hook, view, context).value;
    return invocation && programOf(invocation, hook, context.env);
  } catch {
    // It fails again when it is run, and is reported then.
    return undefined;
  }
}
