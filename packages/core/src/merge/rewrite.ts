import type { ToolCall } from "../contract/action.ts";
import { type HookEvent, rulesOf } from "../contract/event.ts";
import type { HostTools } from "../contract/host.ts";
import type { JsonObject, Result } from "../contract/json.ts";
import type { LanePlan } from "../plan/plan-lane.ts";
import type { JobRun } from "../run/run-job.ts";
import { messageOf, sameJson } from "../toolkit/values.ts";
import { toolOf } from "../toolkit/views.ts";
import type { Rewrite, Verdict } from "./verdict.ts";

/** A tool event with another input. It no longer has a raw payload that says the same. */
export function withInput(event: HookEvent, input: JsonObject, tools: HostTools): HookEvent {
  if (!("tool" in event)) return event;
  const actions = tools.actions(event.tool.name, input, event.session.cwd).map((action, index) => {
    // Some hosts name an MCP server beside the input, not in the tool's name.
    const before = event.tool.actions[index];
    return action.kind === "mcp" && before?.kind === "mcp" ? { ...before, arguments: action.arguments } : action;
  });
  return { ...event, tool: { ...event.tool, input, actions } };
}

function inHostShape({ job, run }: JobRun, call: ToolCall, tools: HostTools): Result<JsonObject> {
  const updated = run.answer.updatedInput as JsonObject;
  try {
    const changes = job.view.tool?.changes?.(updated);
    if (changes && !changes.value) return changes;
    const input = changes ? tools.apply(call, job.actionIndex ?? 0, changes.value) : { value: updated };
    const fault = input.value && !sameJson(input.value, call.input) && tools.check(call, input.value);
    return fault ? { fault } : input;
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/**
 * Turns the rewrites of one step into a new input for the host's tool. Where that cannot be done, the hook's answer
 * becomes a refusal: it did not agree to the original.
 */
export function carryRewrites(
  step: readonly JobRun[],
  { lane, context: { event } }: LanePlan,
  tools: HostTools,
  lost: Verdict["lostRewrites"],
): Rewrite | undefined {
  const offers = step.filter(({ run }) => run.answer.updatedInput);
  const call = toolOf(event);
  if (offers.length === 0 || !call || rulesOf(event).refusal !== "deny") return undefined;
  // In a chain the winner has seen the rewrites before it, so they are not lost.
  const chains = lane.dialect.chain && lane.dialect.serial?.(step.map(({ job }) => job.hook));
  const winners = new Map<number | undefined, JobRun>();
  for (const offer of lane.dialect.rewriteWins === "first" ? offers : offers.toReversed()) {
    const winner = winners.get(offer.job.actionIndex);
    if (!winner) winners.set(offer.job.actionIndex, offer);
    else if (chains && winner.job.view === offer.job.view) continue;
    else if (!sameJson(winner.run.answer.updatedInput, offer.run.answer.updatedInput))
      lost.push([offer.run.hook, winner.run.hook]);
  }
  let rewrite: Rewrite | undefined;
  for (const winner of winners.values()) {
    const current = rewrite?.input ?? call.input;
    const { value: input, fault } = inHostShape(winner, { ...call, input: current }, tools);
    const { run } = winner;
    if (!input) {
      const reason = `The hook rewrote this call in a way that cannot be carried out (${fault}).`;
      run.answer = {
        ...run.answer,
        decision: run.answer.decision === "stop" ? "stop" : "deny",
        reason,
        warning: reason,
      };
    } else if (!sameJson(input, current)) {
      rewrite = { input, hook: run.hook };
    }
  }
  return rewrite;
}
