import type { Hook } from "../contract/hook.ts";
import type { JsonObject } from "../contract/json.ts";
import type { LanePlan } from "../plan/plan-lane.ts";
import type { JobRun } from "../run/run-job.ts";

export interface Rewrite {
  /** The whole new input, in the host's shape. */
  input: JsonObject;
  hook: Hook;
}

/** What came of one lane, with its runs in declared order. */
export interface Verdict {
  plan: LanePlan;
  runs: JobRun[];
  rewrite?: Rewrite;
  /** Each rewrite that lost inside the lane, and the hook that it lost to. */
  lostRewrites: [loser: Hook, winner: Hook][];
  /** The adapter threw this. */
  crash?: string;
}
