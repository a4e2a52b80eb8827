import type { Decision, Outcome, Run } from "../contract/answer.ts";
import { type HookEvent, rulesOf } from "../contract/event.ts";
import { joinTexts } from "../toolkit/text.ts";
import { sameJson } from "../toolkit/values.ts";
import { toolOf } from "../toolkit/views.ts";
import { isRefusal, stronger } from "./decision.ts";
import { clipFor, escapeForModel, forModel } from "./model-text.ts";
import { lostTo, problemsOf } from "./problems.ts";
import type { Verdict } from "./verdict.ts";

/** Adds up the lanes' answers in declared order, so the outcome does not depend on which hook finished first. */
export function merge(event: HookEvent, verdicts: readonly Verdict[]): Outcome {
  const outcome: Outcome = { decision: "none", feedback: [], context: [], userMessages: [], runs: [], problems: [] };
  if (verdicts.length === 0) return outcome;
  outcome.problems = problemsOf(verdicts);
  const rewriter = verdicts.findLast((verdict) => verdict.rewrite);
  if (!event.observeOnly) {
    for (const verdict of verdicts)
      outcome.decision = stronger(outcome.decision, decisionOf(verdict, rewriter, verdicts));
  }
  collectTexts(outcome, event, verdicts);
  if (rewriter && !isRefusal(outcome.decision) && outcome.decision !== "defer")
    takeRewrite(outcome, rewriter, verdicts);
  takeReplacement(outcome, verdicts);
  return outcome;
}

function decisionOf(verdict: Verdict, rewriter: Verdict | undefined, all: readonly Verdict[]): Decision {
  const { plan, runs } = verdict;
  let decision: Decision = refusesOverCrash(verdict) ? "deny" : "none";
  for (const { run } of runs) decision = stronger(decision, run.answer.decision ?? "none");
  if (decision !== "allow") return decision;
  // An approval covers only what the hook was shown: that input, that kind of action, and every action of the call.
  const sawFinalInput =
    !rewriter || rewriter === verdict || (plan.lane.late && all.indexOf(rewriter) < all.indexOf(verdict));
  const approving = runs.filter(({ job, run }) => run.answer.decision === "allow" && !job.view.tool?.disguised);
  const approved = new Set(approving.map(({ job }) => job.actionIndex));
  const coversAll = approved.has(undefined) || approved.size === toolOf(plan.context.event)?.actions.length;
  return sawFinalInput && coversAll ? "allow" : "none";
}

/** With its adapter broken, nobody can tell whether a fail-closed hook applies, so a gate stays shut. */
function refusesOverCrash({ crash, plan }: Verdict): boolean {
  if (crash === undefined || rulesOf(plan.context.event).refusal !== "deny") return false;
  return plan.lane.hooks.some((hook) => hook.failClosed && hook.state === "active");
}

function collectTexts(outcome: Outcome, event: HookEvent, verdicts: readonly Verdict[]): void {
  const { decision } = outcome;
  // Nothing reaches the model after a refused prompt, or once the turn is over.
  const turnIsOver = decision === "stop" && (event.name === "Stop" || event.name === "SubagentStop");
  const modelListens = !turnIsOver && !(rulesOf(event).silent && isRefusal(decision));
  const reasons: string[] = [];
  for (const verdict of verdicts) {
    const { dialect, format } = verdict.plan.lane;
    if (decision !== "none" && refusesOverCrash(verdict)) {
      reasons.push(`The ${format} adapter failed, and one of its hooks fails closed.`);
      outcome.feedback.push(...reasons.slice(-1));
    }
    for (const { run } of verdict.runs) {
      const { answer } = run;
      outcome.runs.push(run);
      const refuses = isRefusal(decision) && (answer.decision === "deny" || answer.decision === "block");
      const kind = answer.decision === "deny" ? "denial" : "feedback";
      const reason = answer.reason || (refuses && !answer.context ? `Refused by hook '${run.hook.name}'` : undefined);
      const counts = (refuses && !turnIsOver) || (answer.decision === decision && decision !== "none");
      if (reason && counts) reasons.push(clipFor(kind, reason, dialect));
      if (reason && refuses && modelListens) outcome.feedback.push(forModel(kind, reason, run, dialect));
      if (answer.context && modelListens) outcome.context.push(forModel("context", answer.context, run, dialect));
      if (answer.userMessage) outcome.userMessages.push(clipFor("context", answer.userMessage, dialect));
      if (answer.extra && verdict.plan.own) outcome.extra = { ...outcome.extra, ...answer.extra };
    }
  }
  if (reasons.length > 0) outcome.reason = joinTexts(reasons);
}

function takeRewrite(outcome: Outcome, rewriter: Verdict, verdicts: readonly Verdict[]): void {
  outcome.updatedInput = rewriter.rewrite?.input;
  // A late lane builds on the rewrite before it, so only lanes that ran side by side can lose to each other.
  const rivals = verdicts.flatMap(({ plan, rewrite }) => (rewrite && !plan.lane.late ? rewrite : []));
  const winner = rivals.pop();
  const lost = verdicts.flatMap((verdict) => verdict.lostRewrites);
  for (const { hook, input } of rivals) if (winner && !sameJson(input, winner.input)) lost.push([hook, winner.hook]);
  for (const [loser, to] of lost) outcome.problems.push(lostTo("rewrite", loser, to));
}

export function winningReplacement(verdicts: readonly Verdict[]): { run: Run; verdict: Verdict } | undefined {
  for (let index = verdicts.length - 1; index >= 0; index--) {
    const verdict = verdicts[index] as Verdict;
    const find = verdict.plan.lane.dialect.rewriteWins === "first" ? "find" : "findLast";
    const found = verdict.runs[find](({ run }) => run.answer.replacement !== undefined);
    if (found) return { run: found.run, verdict };
  }
  return undefined;
}

function takeReplacement(outcome: Outcome, verdicts: readonly Verdict[]): void {
  const winner = winningReplacement(verdicts);
  const replacement = winner?.run.answer.replacement;
  if (!winner || !replacement) return;
  const { plan } = winner.verdict;
  const text = escapeForModel(clipFor("replacement", replacement.text, plan.lane.dialect));
  outcome.replacement = { text, raw: plan.own ? replacement.raw : undefined };
  for (const { run } of plan.lane.late ? winner.verdict.runs : verdicts.flatMap(({ runs }) => runs)) {
    const other = run.answer.replacement;
    if (other && other.text !== replacement.text)
      outcome.problems.push(lostTo("replaced result", run.hook, winner.run.hook));
  }
}
