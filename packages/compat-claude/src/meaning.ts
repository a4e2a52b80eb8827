import { type Answer, joinTexts, pick, type View } from "@crosshook/core/adapter";
import { rulesFor } from "./events.ts";
import type { Output } from "./output.ts";
import { fitsResponse, textOfResponse } from "./results.ts";
import { isMcpName } from "./tools.ts";

/** Fields of an answer that have no neutral meaning. */
const EXTRA = [
  "classifierContext",
  "retry",
  "sessionTitle",
  "suppressOriginalPrompt",
  "displayContent",
  "initialUserMessage",
  "watchPaths",
  "reloadSkills",
  "worktreePath",
  "action",
  "content",
  "terminalSequence",
];
const NO_REASON = "Blocked by hook";

export const isStop = (event: string): boolean => event === "Stop" || event === "SubagentStop";

/** What "block" means on an event. It is `undefined` where it means nothing. */
export function blocking(reason: string | undefined, view: View): Answer | undefined {
  const { event } = view;
  const isPolicy = event === "ConfigChange" && view.payload().source === "policy_settings";
  const decision = event === "PostToolBatch" ? "stop" : rulesFor(event).refusal;
  return decision && !isPolicy && event !== "PermissionRequest" ? { decision, reason: reason || NO_REASON } : undefined;
}

function permissionIn({ decision, reason, specific }: Output, view: View): Answer {
  const { permissionDecision: word, permissionDecisionReason: why = reason, updatedInput } = specific;
  const stopsSkillLine = view.event === "PreSkillShellCommand" && (updatedInput || (word && word !== "allow"));
  if (word === "deny" || stopsSkillLine) return { decision: "deny", reason: why || NO_REASON };
  if (decision === "block") return { decision: "deny", reason: reason || NO_REASON };
  if (word === "defer") return { decision: word, reason: why };
  return { decision: word ?? (decision === "approve" ? "allow" : undefined), reason: why, updatedInput };
}

function requestIn({ specific: { decision } }: Output): Answer {
  if (!decision) return {};
  if (decision.behavior === "deny")
    return { decision: decision.interrupt ? "stop" : "deny", reason: decision.message || NO_REASON };
  return { decision: "allow", updatedInput: decision.updatedInput, extra: pick(decision, ["updatedPermissions"]) };
}

function replacementIn({ specific }: Output, view: View): Answer {
  const tool = view.tool?.name ?? "";
  const raw = specific.updatedToolOutput ?? (isMcpName(tool) ? specific.updatedMCPToolOutput : undefined) ?? undefined;
  if (raw !== undefined && fitsResponse(tool, raw, view.payload().tool_response)) {
    return { replacement: { raw, text: textOfResponse(tool, raw) ?? JSON.stringify(raw) } };
  }
  if ((raw ?? specific.updatedMCPToolOutput) === undefined) return {};
  return {
    warning: `Its replacement is not used. Send "tool_response" back as "updatedToolOutput", with its text changed.`,
  };
}

function decisionIn(output: Output, view: View): Answer {
  const { event } = view;
  if (event === "PermissionRequest") return requestIn(output);
  if (rulesFor(event).refusal === "deny") return permissionIn(output, view);
  const block = output.decision === "block" ? blocking(output.reason, view) : undefined;
  // At a stop, context keeps the agent going too.
  return block ?? (isStop(event) && output.specific.additionalContext ? { decision: "block" } : {});
}

/** What a valid answer means on its event. `exit2` is the reason to block with, if the hook exited 2. */
export function meaningOf(output: Output, view: View, exit2?: string): Answer {
  const own = decisionIn(output, view);
  const refuses = ({ decision }: Answer) => decision === "deny" || decision === "block" || decision === "stop";
  const givesReason = refuses(own) && own.reason && own.reason !== NO_REASON;
  const answer: Answer = {
    context: output.specific.additionalContext,
    userMessage: output.systemMessage,
    extra: pick({ ...output.specific, terminalSequence: output.terminalSequence }, EXTRA),
    ...((exit2 !== undefined && !givesReason && blocking(exit2, view)) || own),
    ...(view.event === "PostToolUse" && replacementIn(output, view)),
  };
  if (output.continue !== false || !rulesFor(view.event).stops) return answer;
  const refusal = refuses(answer) ? answer.reason : undefined;
  // The model still reads why its call was refused, or what was wrong with the result.
  const context = view.tool ? joinTexts([refusal, answer.context]) : answer.context;
  return { ...answer, decision: "stop", reason: output.stopReason || refusal || "A hook ended the turn", context };
}
