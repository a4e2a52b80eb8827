import {
  type Abilities,
  clip,
  contextOf,
  feedbackOf,
  type HookEvent,
  type JsonObject,
  joinTexts,
  jsonReply,
  lookUp,
  type Outcome,
  type Reply,
  reasonOf,
  toolOf,
} from "@crosshook/core/adapter";
import { CONTEXT_LIMIT, canRefuse, isStop, rulesFor } from "./events.ts";
import { MCP_PREFIX, REWRITABLE } from "./tools.ts";

export function abilities(event: HookEvent): Abilities {
  const name = event.origin?.event ?? "";
  const call = toolOf(event);
  const followsUp = event.name === "Stop" || event.name === "SubagentStop";
  return {
    refuse: canRefuse(name) || followsUp,
    // On its other gates Cursor lets an asked-for call run, or refuses it without the reason.
    ask: name === "beforeShellExecution",
    // A patch changes keys and cannot take any away.
    rewrite: name === "preToolUse" && call && (lookUp(REWRITABLE, call.name) ?? "patch"),
    context: followsUp || rulesFor(name).fields?.includes("additional_context"),
    contextLimit: CONTEXT_LIMIT,
    replace: name === "postToolUse" && call?.name.startsWith(MCP_PREFIX),
    userMessage: name === "preCompact",
  };
}

function decisionFields(outcome: Outcome, event: string): JsonObject | undefined {
  const { decision } = outcome;
  if (decision === "none") return undefined;
  if (isStop(event)) return { followup_message: feedbackOf(outcome) };
  const reason = reasonOf(outcome);
  if (!rulesFor(event).gate) return { continue: false, user_message: reason };
  // The model reads `user_message`, though the documents say `agent_message`.
  return { permission: decision, user_message: reason, agent_message: reason };
}

export function reply(outcome: Outcome, hookEvent: HookEvent): Reply {
  const event = hookEvent.origin?.event ?? "";
  const { replacement } = outcome;
  const context = isStop(event) ? undefined : contextOf(outcome);
  return jsonReply({
    ...outcome.extra,
    user_message: event === "preCompact" ? joinTexts(outcome.userMessages) : undefined,
    ...decisionFields(outcome, event),
    updated_input: outcome.updatedInput,
    // Over the limit Cursor drops all of it. The margin is for the note of what was cut.
    additional_context: context && clip(context, CONTEXT_LIMIT - 50),
    updated_mcp_tool_output: replacement && (replacement.raw ?? replacement.text),
  });
}
