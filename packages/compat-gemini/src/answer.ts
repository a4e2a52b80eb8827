import {
  type Answer,
  asObject,
  asString,
  describeExit,
  type Exit,
  type Hook,
  isObject,
  type JsonObject,
  joinTexts,
  nearMiss,
  parseJson,
  pick,
  type RawResult,
  type View,
} from "@crosshook/core/adapter";
import { rulesFor } from "./events.ts";

export const HOW_TO_REFUSE = 'print {"decision": "deny", "reason": "…"} and nothing else, or exit 2 with the reason';

/** Gemini goes by what a hook prints. The exit code matters only when that is not JSON. */
function outputOf({ code, stdout, stderr }: Exit): JsonObject {
  const text = stdout.trim() || stderr.trim();
  if (!text) return {};
  const outer = parseJson(text);
  const json = typeof outer === "string" ? parseJson(outer) : outer;
  if (json !== undefined) return asObject(json);
  return (code ?? 0) >= 2 ? { decision: "deny", reason: text } : { decision: "allow", systemMessage: text };
}

function decisionIn(output: JsonObject, event: string): Answer {
  const { refusal } = rulesFor(event);
  const [reason, stopReason] = [asString(output.reason), asString(output.stopReason)];
  if (!refusal) return {};
  if (output.continue === false) return { decision: "stop", reason: stopReason || reason || "A hook ended the turn" };
  if (output.decision === "deny" || output.decision === "block") {
    // After a tool, Gemini gives the model the reason in place of the result.
    const replacement = event === "AfterTool" ? { text: "A hook withheld this result." } : undefined;
    return { decision: refusal, reason: stopReason || reason, replacement };
  }
  if (output.decision === "ask" && event === "BeforeTool")
    return { decision: "ask", reason: joinTexts([asString(output.systemMessage), reason]) };
  // "allow" grants nothing. It is told from silence only because it undoes an earlier refusal on the model's events.
  return { decision: output.decision === undefined ? undefined : "none", reason };
}

function meaningOf(output: JsonObject, event: string): Answer {
  const { context, extra = [] } = rulesFor(event);
  const specific = asObject(output.hookSpecificOutput);
  const text = asString(specific.additionalContext);
  return {
    context: context ? text : undefined,
    warning:
      text && event === "BeforeTool" ? "Gemini CLI drops context before a tool. Give it on AfterTool." : undefined,
    userMessage: asString(output.systemMessage),
    updatedInput: event === "BeforeTool" && isObject(specific.tool_input) ? specific.tool_input : undefined,
    extra: pick(specific, extra),
    ...decisionIn(output, event),
  };
}

export function read(result: RawResult, _hook: Hook, { event }: View): Answer {
  if (result.type !== "exit") return { failure: "Gemini CLI has command hooks only" };
  const answer = meaningOf(outputOf(result), event);
  const objects = answer.decision !== undefined && answer.decision !== "none";
  if (result.code !== 0 && !(objects && result.code === 2)) answer.failure = describeExit(result);
  if (!objects && rulesFor(event).refusal) answer.warning ??= nearMiss(result, "Gemini CLI", HOW_TO_REFUSE);
  return answer;
}
