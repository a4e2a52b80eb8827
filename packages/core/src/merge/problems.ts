import type { Run } from "../contract/answer.ts";
import type { Hook, Problem } from "../contract/hook.ts";
import { MATCH_LIMIT_MS } from "../plan/budget.ts";
import { adapterFailure, problemWith } from "../problem.ts";
import { isRefusal } from "./decision.ts";
import type { Verdict } from "./verdict.ts";

export function lostTo(what: string, loser: Hook, winner: Hook): Problem {
  return problemWith(
    loser,
    `${loser.name}: its ${what} was not used, because that of ${winner.name} wins. Let one hook make both changes.`,
  );
}

export function problemOfRun({ hook, answer: { failure, warning, decision } }: Run): Problem | undefined {
  if (failure === undefined) return warning ? problemWith(hook, `${hook.name}: ${warning}`) : undefined;
  const effect = isRefusal(decision) ? ", which refuses" : decision === "ask" ? "" : " and was ignored";
  return problemWith(
    hook,
    `${hook.name} failed${effect}: ${failure.replace(/\.$/, "")}.${warning ? ` ${warning}` : ""}`,
  );
}

/** What the user should hear of the lanes' runs, whatever the outcome. */
export function problemsOf(verdicts: readonly Verdict[]): Problem[] {
  const problems: Problem[] = [];
  let untrusted: Map<string | undefined, Set<Hook>> | undefined;
  for (const { plan, runs, crash } of verdicts) {
    if (crash !== undefined) problems.push(adapterFailure(plan.lane.format, crash, "its hooks were not heard"));
    for (const hook of new Set(plan.overruns)) {
      const message = `${hook.name}: its matcher took over ${MATCH_LIMIT_MS} ms, so it counted as a match. Simplify the pattern.`;
      problems.push(problemWith(hook, message));
    }
    for (const { run } of runs) {
      const problem = problemOfRun(run);
      if (problem) problems.push(problem);
      if (run.hook.state !== "untrusted") continue;
      untrusted ??= new Map();
      untrusted.set(run.hook.source.project, (untrusted.get(run.hook.source.project) ?? new Set<Hook>()).add(run.hook));
    }
  }
  for (const hooks of untrusted?.values() ?? []) {
    const [first] = [...hooks] as [Hook];
    problems.push(
      problemWith(first, `${hooks.size === 1 ? "1 hook" : `${hooks.size} hooks`} did not run: ${first.why}.`),
    );
  }
  return problems;
}
