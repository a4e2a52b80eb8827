import {
  type Abilities,
  contextOf,
  feedbackOf,
  type HookEvent,
  type JsonObject,
  joinTexts,
  jsonReply,
  type Outcome,
  ownNameOf,
  type Reply,
  reasonOf,
  saysAnything,
} from "@crosshook/core/adapter";
import { rulesFor } from "./events.ts";

export function abilities(event: HookEvent): Abilities {
  const name = ownNameOf(event);
  const { refusal, context } = rulesFor(name);
  return {
    // A deny after a tool would hide the result, so feedback goes as context.
    refuse: refusal !== undefined && name !== "AfterTool",
    ask: name === "BeforeTool",
    stop: refusal !== undefined,
    rewrite: name === "BeforeTool",
    context: context || name === "AfterAgent",
    replace: name === "AfterTool",
    userMessage: true,
  };
}

function decisionFields(outcome: Outcome, name: string): JsonObject {
  const { decision, replacement, context } = outcome;
  if (decision === "stop") return { continue: false, stopReason: outcome.reason };
  // With a deny Gemini drops context, and after the agent it has none, so there the reason carries it.
  if (replacement) return { decision: "deny", reason: joinTexts([replacement.text, ...context], "\n\n") };
  if (name === "AfterAgent" && context.length > 0) return { decision: "deny", reason: feedbackOf(outcome) };
  if (decision === "deny" || decision === "block") return { decision: "deny", reason: reasonOf(outcome) };
  return decision === "ask" ? { decision } : {};
}

/** It always prints an object: with nothing on stdout, Gemini would take stderr for the answer. */
export function reply(outcome: Outcome, event: HookEvent): Reply {
  const name = ownNameOf(event);
  const { decision, reason, userMessages, updatedInput, replacement, extra } = outcome;
  const additionalContext = rulesFor(name).context && !replacement ? contextOf(outcome) : undefined;
  const specific = { ...extra, tool_input: updatedInput, additionalContext };
  return jsonReply({
    ...decisionFields(outcome, name),
    // The dialog shows this message, not the reason.
    systemMessage: joinTexts([decision === "ask" ? reason : undefined, ...userMessages]),
    hookSpecificOutput: saysAnything(specific) ? specific : undefined,
  });
}
