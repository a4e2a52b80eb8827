import {
  type Abilities,
  contextOf,
  type HookEvent,
  isObject,
  type Json,
  type JsonObject,
  joinTexts,
  jsonReply,
  type Outcome,
  type Reply,
  reasonOf,
  saysAnything,
} from "../adapter.ts";
import { withText } from "./results.ts";
import { isMcpName } from "./tools.ts";

function replaced(event: HookEvent, text: string): Json | undefined {
  if (event.name !== "PostToolUse") return undefined;
  if (isMcpName(event.tool.name)) return text;
  return isObject(event.result.raw) ? withText(event.result.raw, text) : undefined;
}

function effects(event: HookEvent): Abilities {
  switch (event.name) {
    case "PreToolUse":
      // A client that bypasses permissions may answer yes to its own prompts.
      return { refuse: true, ask: event.session.permissionMode !== "bypassPermissions", rewrite: true, context: true };
    case "PostToolUse":
      return { refuse: true, context: true, replace: replaced(event, "") !== undefined };
    case "PostToolUseFailure":
      return { context: true };
    case "UserPromptSubmit":
      return { refuse: true };
    case "Stop":
    case "SubagentStop":
      return { refuse: true, stop: true, context: true };
    default:
      return {};
  }
}

export function abilities(event: HookEvent): Abilities {
  // On any event Grok shows a `systemMessage` under the hook's row. Unlike a failure, that costs no other answer.
  return { ...effects(event), contextLimit: 10_000, userMessage: true, messageLimit: 256 };
}

function answerFields(outcome: Outcome, event: HookEvent): JsonObject {
  const { decision, updatedInput, replacement } = outcome;
  const reason = reasonOf(outcome);
  const context = contextOf(outcome);
  if (decision === "stop") return { continue: false, stopReason: outcome.reason };
  // Grok drops the context of a call that it denies, so that goes behind the reason.
  if (decision === "deny") return { decision, reason: context ? `${reason}\n${context}` : reason };
  const updatedToolOutput = replacement && (replacement.raw ?? replaced(event, replacement.text));
  const specific: JsonObject = { updatedInput, additionalContext: context, updatedToolOutput };
  return {
    ...((decision === "ask" || (decision === "block" && (reason || !context))) && { decision, reason }),
    ...(saysAnything(specific) && { hookSpecificOutput: { hookEventName: event.name, ...specific } }),
  };
}

export function reply(outcome: Outcome, event: HookEvent): Reply {
  return jsonReply({ ...answerFields(outcome, event), systemMessage: joinTexts(outcome.userMessages) });
}
