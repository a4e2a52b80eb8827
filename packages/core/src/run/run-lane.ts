import type { Run } from "../contract/answer.ts";
import type { View } from "../contract/dialect.ts";
import type { JsonObject } from "../contract/json.ts";
import { isRefusal } from "../merge/decision.ts";
import { carryRewrites, withInput } from "../merge/rewrite.ts";
import type { Verdict } from "../merge/verdict.ts";
import { type Memory, type PlanOptions, planFor } from "../plan/plan.ts";
import type { Job, LanePlan } from "../plan/plan-lane.ts";
import { messageOf } from "../toolkit/values.ts";
import { type JobRun, runJob, skipped } from "./run-job.ts";
import type { Runner } from "./runtime.ts";

const refusedBy = (run: Run) => `${run.hook.name} had already refused`;

async function runStep(jobs: readonly Job[], plan: LanePlan, runtime: Runner): Promise<Run[]> {
  const { dialect } = plan.lane;
  if (!dialect.serial?.(jobs.map((job) => job.hook))) {
    const started = jobs.map((job) => runJob(job, plan, runtime));
    return started.some((run) => run instanceof Promise) ? Promise.all(started) : (started as Run[]);
  }
  const runs: Run[] = [];
  let refusal: Run | undefined;
  const chains = dialect.chain && new Map<View, JsonObject>();
  for (const job of jobs) {
    const payload = chains?.get(job.view);
    const next = payload ? { ...job, chained: true, view: { ...job.view, payload: () => payload } } : job;
    const run = refusal ? skipped(job, refusedBy(refusal)) : await runJob(next, plan, runtime);
    const after = run.status === "ok" && dialect.chain?.(next.view.payload(), run);
    if (after && after !== next.view.payload()) chains?.set(job.view, after);
    const ends =
      isRefusal(run.answer.decision) && !plan.context.event.observeOnly && dialect.stopsAtRefusal?.(run.event);
    if (ends) refusal = run;
    runs.push(run);
  }
  return runs;
}

function remember({ plan: { lane, context }, runs }: Verdict, store: Memory): void {
  if (!lane.dialect.remember) return;
  const changed = () => {
    const memory = store.get(lane.format) ?? context.memory;
    const next = lane.dialect.remember?.(
      runs.map(({ run }) => run),
      { ...context, memory },
    );
    return next === memory ? undefined : next;
  };
  const next = changed();
  if (!next) return;
  // Few events change anything, so the lock is taken only now, and the change is worked out again under it.
  if (store.exclusively) store.exclusively(() => store.set(lane.format, changed() ?? next));
  else store.set(lane.format, next);
}

/** Runs a lane's steps in order. A later step sees the input as the earlier ones rewrote it. */
export async function runLane(first: LanePlan, options: PlanOptions, runtime: Runner): Promise<Verdict> {
  const { lane } = first;
  const verdict: Verdict = { plan: first, runs: [], lostRewrites: [], crash: first.crash };
  let plan = first;
  let refusal: Run | undefined;
  try {
    for (let index = 0; index < plan.steps.length; index++) {
      const jobs = plan.steps[index] as Job[];
      if (jobs.length === 0) continue;
      const note = refusal && refusedBy(refusal);
      const runs = note ? jobs.map((job) => skipped(job, note)) : await runStep(jobs, plan, runtime);
      const step = runs.map((run, at): JobRun => ({ job: jobs[at] as Job, run }));
      verdict.runs = verdict.runs.concat(step);
      for (const [at, answer] of lane.dialect.reconcile?.(runs).entries() ?? []) (runs[at] as Run).answer = answer;
      const rewrite = carryRewrites(step, plan, runtime.tools, verdict.lostRewrites);
      refusal ??= runs.find((run) => isRefusal(run.answer.decision));
      if (!rewrite || refusal) continue;
      verdict.rewrite = rewrite;
      if (index + 1 < plan.steps.length) {
        plan = planFor(lane, withInput(plan.context.event, rewrite.input, runtime.tools), options);
        verdict.crash ??= plan.crash;
      }
    }
    if (verdict.runs.length > 0 && options.memory) remember(verdict, options.memory);
  } catch (error) {
    verdict.crash = messageOf(error);
  }
  return verdict;
}
