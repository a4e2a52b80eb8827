import {
  type Abilities,
  contextOf,
  feedbackOf,
  type HookEvent,
  type Json,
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
import { withText } from "./results.ts";

function replaced(event: HookEvent, text: string): Json | undefined {
  return event.name === "PostToolUse" ? withText(event.tool.name, event.result.raw, text) : undefined;
}

export function abilities(event: HookEvent): Abilities {
  const name = ownNameOf(event);
  const { refusal, stops, context } = rulesFor(name);
  const isGate = name === "PreToolUse" || name === "PermissionRequest";
  return {
    refuse: refusal !== undefined,
    // On a permission request, saying nothing is how to ask.
    ask: isGate || name === "PreModelSwitch",
    allow: refusal === "deny",
    defer: name === "PreToolUse",
    stop: stops || isGate,
    rewrite: isGate,
    context: context !== undefined,
    contextLimit: 10_000,
    replace: replaced(event, "") !== undefined,
    userMessage: true,
    // The stream that `--print` and the Agent SDK read leaves out the messages of a session's start.
    messageMayBeHidden: name === "SessionStart",
  };
}

function requestFields(outcome: Outcome, updatedPermissions: Json | undefined): JsonObject {
  const { decision, updatedInput } = outcome;
  if (decision === "allow") return { decision: { behavior: "allow", updatedInput, updatedPermissions } };
  if (decision !== "deny" && decision !== "stop" && !updatedInput) return {};
  // Only an approval can carry a rewrite here, and the prompt would be about the original.
  const message = reasonOf(outcome) ?? "A hook rewrote this call without approving it, so it was refused.";
  return { decision: { behavior: "deny", message, interrupt: decision === "stop" || undefined } };
}

/** The object that Claude Code takes from a command's stdout, and its SDK from a callback. */
export function replyObject(outcome: Outcome, event: HookEvent): JsonObject {
  const name = ownNameOf(event);
  const { decision, updatedInput, replacement } = outcome;
  const { terminalSequence, updatedPermissions, ...extra } = outcome.extra ?? {};
  // At a stop, context alone keeps the agent going.
  const blocks = decision === "block" && (outcome.reason !== undefined || outcome.context.length === 0);
  const specific: Record<string, Json | undefined> = { ...extra, additionalContext: contextOf(outcome) };
  if (name === "PermissionRequest") {
    Object.assign(specific, requestFields(outcome, updatedPermissions));
  } else if (rulesFor(name).refusal === "deny") {
    // Ending the turn does not keep the tool from running first.
    const permissionDecision = decision === "stop" ? "deny" : decision === "none" ? undefined : decision;
    Object.assign(specific, {
      permissionDecision,
      permissionDecisionReason: permissionDecision && reasonOf(outcome),
      updatedInput,
    });
  } else if (decision === "stop") {
    specific.additionalContext = rulesFor(name).context && feedbackOf(outcome);
  }
  specific.updatedToolOutput = replacement && (replacement.raw ?? replaced(event, replacement.text));
  return {
    ...(decision === "stop" && { continue: false, stopReason: outcome.reason }),
    ...(blocks && { decision, reason: reasonOf(outcome) }),
    systemMessage: joinTexts(outcome.userMessages),
    terminalSequence,
    ...(saysAnything(specific) && {
      hookSpecificOutput: { hookEventName: name, ...specific },
    }),
  };
}

export function reply(outcome: Outcome, event: HookEvent): Reply {
  return jsonReply(replyObject(outcome, event));
}
