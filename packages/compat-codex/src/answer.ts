import {
  type Answer,
  asObject,
  asString,
  describeExit,
  type Exit,
  type Hook,
  nearMiss,
  parseJson,
  type RawResult,
  type View,
} from "@crosshook/core/adapter";
import { isStop, rulesFor } from "./events.ts";
import { checkOutput, type Output } from "./output.ts";

const NO_REASON = "Refused by a hook";

function refusing(reason: string, event: string): Answer {
  // After a tool, Codex gives the model the reason in place of the result.
  const replacement = event === "PostToolUse" ? { text: "A hook withheld this result." } : undefined;
  return { decision: rulesFor(event).refusal ?? "stop", reason, replacement };
}

function decisionIn(output: Output, event: string): Answer {
  const specific = output.hookSpecificOutput;
  const { permissionDecision: word, decision: request, updatedInput } = specific ?? {};
  const why = specific?.permissionDecisionReason ?? undefined;
  if (output.continue === false) {
    const { reason, stopReason } = output;
    if (event === "PostToolUse") return refusing(reason || stopReason || NO_REASON, event);
    if (rulesFor(event).stops) return { decision: "stop", reason: stopReason || reason || "A hook ended the turn" };
  }
  if (word === "deny" || output.decision) return refusing(why || output.reason || NO_REASON, event);
  if (word === "ask") {
    const warning = 'Codex itself takes "ask" for a failure, and runs the tool. To guard there too, answer "deny".';
    return { decision: "ask", reason: why, warning };
  }
  // This "allow" only carries the rewrite, and grants nothing.
  if (word === "allow") return { updatedInput: asObject(updatedInput) };
  if (request?.behavior === "deny") return refusing(request.message?.trim() || NO_REASON, event);
  return request ? { decision: "allow" } : {};
}

function fromExit(exit: Exit, event: string): Answer {
  const { refusal, context } = rulesFor(event);
  const [stdout, stderr] = [exit.stdout.trim(), exit.stderr.trim()];
  if (exit.code === 2 && stderr && refusal) return refusing(stderr, event);
  if (exit.code !== 0) return { failure: describeExit(exit) };
  if (!stdout || event === "SessionEnd") return {};
  if (!/^[{[]/.test(stdout)) {
    if (isStop(event) || event === "Interrupt") return { failure: `${event} takes JSON or nothing, not plain text` };
    return context === "stdout" ? { context: stdout } : {};
  }
  const { value: output, fault } = checkOutput(parseJson(stdout), event);
  if (!output) return { failure: `its answer is void: ${fault}` };
  return {
    context: output.hookSpecificOutput?.additionalContext ?? undefined,
    userMessage: output.systemMessage ?? undefined,
    ...decisionIn(output, event),
  };
}

export function howToRefuse(event: string): string {
  const json =
    event === "PermissionRequest"
      ? '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}'
      : '{"decision": "block", "reason": "…"}';
  return `exit 2 with the reason on stderr, or print ${json} with no other key`;
}

export function read(result: RawResult, hook: Hook, { event }: View): Answer {
  if (result.type === "response") return { failure: "Codex has no HTTP hooks" };
  const stdout = result.type === "value" ? (asString(result.value) ?? JSON.stringify(result.value) ?? "") : "";
  const exit: Exit = result.type === "exit" ? result : { type: "exit", code: 0, stdout, stderr: "" };
  const answer = fromExit(exit, event);
  const { context, userMessage, decision } = answer;
  if (hook.async) return { context, userMessage, failure: answer.failure };
  const failure = answer.failure ?? (decision === "ask" ? 'Codex does not take "ask"' : undefined);
  // The model gets a fixed sentence, never the output of a hook that failed.
  if (failure && hook.failClosed)
    return { ...refusing('The hook failed; blocking because onFailure is "block"', event), failure };
  const passed = decision === undefined && !context && rulesFor(event).refusal;
  return passed ? { ...answer, warning: nearMiss(exit, "Codex", howToRefuse(event)) } : answer;
}
