import type { Outcome } from "../contract/answer.ts";
import type { HookEvent } from "../contract/event.ts";
import type { HostTools } from "../contract/host.ts";
import { type PlanOptions, planEvent } from "../plan/plan.ts";
import { runLanes } from "./run-lanes.ts";

function unavailable(): never {
  throw new Error("only callbacks can run here");
}

/** Sends one event through callbacks. A bundle that uses only this holds nothing that starts a process or a request. */
export function dispatchToCallbacks(event: HookEvent, options: PlanOptions, tools: HostTools): Promise<Outcome> {
  return runLanes(planEvent(event, options), { tools, start: unavailable, scratchFolder: unavailable });
}
