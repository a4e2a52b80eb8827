import type { Outcome } from "../contract/answer.ts";
import { type HookEvent, rulesOf } from "../contract/event.ts";
import type { Abilities } from "../contract/host.ts";
import type { JsonObject } from "../contract/json.ts";
import { joinTexts } from "../toolkit/text.ts";
import { sameJson } from "../toolkit/values.ts";
import { toolOf } from "../toolkit/views.ts";
import { escapeForModel } from "./model-text.ts";

function canRewrite({ rewrite }: Abilities, before: JsonObject, after: JsonObject): boolean {
  if (!rewrite || rewrite === true) return rewrite === true;
  const changed = Object.keys({ ...before, ...after }).filter((key) => !sameJson(before[key], after[key]));
  return changed.every((key) => (rewrite === "patch" || rewrite.includes(key)) && after[key] !== undefined);
}

/**
 * Fits an outcome to what a host can do. A restriction that the host cannot carry out becomes a refusal that says why,
 * and anything else that it cannot deliver becomes a problem. `host` names it in those texts.
 */
export function narrow(merged: Outcome, event: HookEvent, can: Abilities, host: string): Outcome {
  const outcome = { ...merged, problems: [...merged.problems] };
  const { refusal, silent } = rulesOf(event);
  const where = `on ${event.origin?.event ?? event.name}`;
  const lose = (what: string, remedy: string) =>
    void outcome.problems.push({ severity: "warning", message: `${host} cannot ${what} ${where}. ${remedy}` });
  const refuse = (why: string) => {
    const reason = joinTexts([outcome.reason, why]) ?? why;
    outcome.decision = refusal ?? "block";
    outcome.feedback = silent ? [] : [...outcome.feedback, escapeForModel(outcome.feedback.length > 0 ? why : reason)];
    outcome.reason = reason;
    outcome.updatedInput = undefined;
  };

  if (outcome.decision === "allow" && !can.allow) outcome.decision = "none";
  if (outcome.decision === "ask" && !can.ask) {
    refuse(`A hook wants the user to confirm this, and ${host} cannot ask here, so it was refused.`);
  } else if (outcome.decision === "defer" && !can.defer) {
    refuse(`A hook deferred this call, which ${host} cannot do, so it was refused.`);
  } else if (outcome.updatedInput && !canRewrite(can, toolOf(event)?.input ?? {}, outcome.updatedInput)) {
    refuse(`A hook rewrote this call in a way that ${host} cannot carry out, so it was refused.`);
  } else if (outcome.decision === "stop" && !can.stop) {
    const atTurnEnd = event.name === "Stop" || event.name === "SubagentStop";
    if (atTurnEnd) outcome.decision = "none";
    else refuse(silent ? "A hook ended this turn." : "A hook ended this turn. Stop working and tell the user why.");
    if (!atTurnEnd && !silent) lose("end the turn", "The model was told to stop.");
  } else if (outcome.decision === "stop" && refusal === "deny" && outcome.feedback.length === 0) {
    outcome.feedback = [escapeForModel(outcome.reason ?? "A hook ended this turn.")];
  }

  if ((outcome.decision === "deny" || outcome.decision === "block") && !can.refuse) {
    // After a tool a block is only feedback, which context carries as well.
    const isFeedback = event.name === "PostToolUse" || event.name === "PostToolUseFailure";
    if (isFeedback) outcome.context = [...outcome.feedback, ...outcome.context];
    else lose("refuse", `It went ahead although a hook said: ${outcome.reason}`);
    Object.assign(outcome, { decision: "none", reason: undefined, feedback: [] });
  }
  if (outcome.context.length > 0 && !can.context) {
    lose("pass a hook's text to the model", "The model did not get it; move that hook to another event.");
    outcome.context = [];
  }
  if (outcome.replacement && !can.replace) {
    lose("replace this tool's result", "The model read the original; to keep it away, refuse the call before it runs.");
    outcome.replacement = undefined;
  }
  return outcome;
}
