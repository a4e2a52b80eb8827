import type { Outcome } from "../contract/answer.ts";
import type { HookEvent } from "../contract/event.ts";
import { type Plan, type PlanOptions, planEvent } from "../plan/plan.ts";
import { runLanes } from "./run-lanes.ts";
import type { Runtime } from "./runtime.ts";
import { start } from "./start.ts";

/** Runs the hooks of a plan, of whatever type, and merges their answers. */
export function runPlan(plan: Plan, runtime: Runtime): Promise<Outcome> {
  return runLanes(plan, Object.assign({ start }, runtime));
}

/** Sends one event through the hooks. */
export function dispatch(event: HookEvent, options: PlanOptions, runtime: Runtime): Promise<Outcome> {
  return runPlan(planEvent(event, options), runtime);
}
