import { statSync } from "node:fs";
import { type Outcome, type Plan, type Problem, problemWith, runPlan, temporaryFolder } from "@crosshook/core";
import { attempt, isInside } from "@crosshook/core/adapter";
import type { Call } from "./call.ts";
import { loopProblems } from "./loops.ts";

/** A hook writes to a scratch file for its own agent to read, and this host will not. */
function unreadFiles({ host, store }: Call, { runs }: Outcome): Problem[] {
  return runs.flatMap(({ hook, trace }) =>
    Object.entries(trace?.env ?? {})
      .filter(([, path]) => path?.startsWith("/") && isInside(store.path, path) && attempt(() => statSync(path).size))
      .map(([variable]) =>
        problemWith(
          hook,
          `${hook.name} wrote to ${variable}, which ${host.title} does not read. Set those variables before you start it.`,
        ),
      ),
  );
}

/** Runs a plan with the session's folder behind it. Async hooks are left to finish on their own. */
export async function runHooks(call: Call, plan: Plan, signal?: AbortSignal): Promise<Outcome> {
  const { host, store } = call;
  const spare = temporaryFolder();
  const outcome = await runPlan(plan, {
    tools: host.host.tools,
    signal,
    scratchFolder: () => attempt(() => store.open()) ?? spare.path(),
    // Asking is claiming, so that of two parallel calls only one runs the hook.
    spent: { has: (id) => !store.claim(`once.${id}`), add() {} },
    trace: true,
  }).finally(spare.remove);
  return { ...outcome, problems: [...outcome.problems, ...loopProblems(outcome), ...unreadFiles(call, outcome)] };
}
