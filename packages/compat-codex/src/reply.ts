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
import { isStop, rulesFor } from "./events.ts";

export function abilities(event: HookEvent): Abilities {
  const name = ownNameOf(event);
  const { refusal, stops, context } = rulesFor(name);
  return {
    // A block after a tool would hide the result, so feedback goes as context. Ending the turn keeps a compaction off.
    refuse: (refusal !== undefined && name !== "PostToolUse") || name === "PreCompact",
    // On a permission request, saying nothing is how to ask.
    ask: name === "PermissionRequest",
    allow: name === "PermissionRequest",
    stop: stops,
    rewrite: name === "PreToolUse",
    context: context !== undefined || isStop(name),
    // Its limit is 2,500 tokens.
    contextLimit: 10_000,
    replace: name === "PostToolUse",
    userMessage: name !== "SessionEnd",
  };
}

/** Codex takes a refusal with a blank reason for no answer at all. */
const orStock = (reason: string | undefined) => (reason?.trim() ? reason : "A hook refused this.");

function specificFields(outcome: Outcome, name: string): JsonObject {
  const { decision, updatedInput } = outcome;
  const why = decision === "deny" ? orStock(reasonOf(outcome)) : undefined;
  if (name === "PermissionRequest")
    return { decision: why || decision === "allow" ? { behavior: decision, message: why } : undefined };
  return {
    permissionDecision: why ? "deny" : updatedInput && "allow",
    permissionDecisionReason: why,
    updatedInput,
    additionalContext: rulesFor(name).context && contextOf(outcome),
  };
}

function topFields(outcome: Outcome, name: string): JsonObject {
  const { decision, replacement, context } = outcome;
  if (decision === "stop" || (decision === "block" && name === "PreCompact"))
    return { continue: false, stopReason: outcome.reason };
  if (replacement) return { decision: "block", reason: replacement.text.trim() ? replacement.text : "(no output)" };
  // At a stop, a block's reason is the only way to the model.
  if (isStop(name) && context.length > 0) return { decision: "block", reason: feedbackOf(outcome) };
  return decision === "block" ? { decision, reason: orStock(reasonOf(outcome)) } : {};
}

/** Prints only the keys that the event has, since one more would void the rest. */
export function reply(outcome: Outcome, event: HookEvent): Reply {
  const name = ownNameOf(event);
  const specific = specificFields(outcome, name);
  const output = {
    ...topFields(outcome, name),
    systemMessage: joinTexts(outcome.userMessages),
    hookSpecificOutput: saysAnything(specific) ? { hookEventName: name, ...specific } : undefined,
  };
  return saysAnything(output) && name !== "SessionEnd" ? jsonReply(output) : { stdout: "" };
}
