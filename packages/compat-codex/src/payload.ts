import {
  type Action,
  asString,
  type Dialect,
  type EventContext,
  endingOf,
  type HookEvent,
  type Json,
  type JsonObject,
  lazy,
  lookUp,
  presentOwnBy,
  resultText,
  type Step,
  type Subagent,
  startOf,
  toolOf,
} from "@crosshook/core/adapter";
import { AGENT_TYPES, rulesFor } from "./events.ts";
import { shownPath } from "./rewrite.ts";
import { showAction, toolSubjects } from "./tools.ts";

const BY_THE_USER = ["user_interrupt", "permission_rejected", "permission_cancelled"];
const TOOL_EVENTS = ["PreToolUse", "PermissionRequest", "PostToolUse"];
const LETTERS: Readonly<Record<string, string>> = { write: "A", edit: "M", delete: "D" };

function subjectsOf(event: string, fields: JsonObject): string[] | undefined {
  const { matchOn } = rulesFor(event);
  const value = matchOn ? asString(fields[matchOn]) : undefined;
  if (value === undefined) return undefined;
  return matchOn === "tool_name" ? toolSubjects(value) : [value];
}

export const presentOwn: Dialect["presentOwn"] = presentOwnBy(subjectsOf);

function agentFields({ id = "", type }: Subagent): JsonObject {
  return { agent_id: id, agent_type: lookUp(AGENT_TYPES, type) ?? type };
}

function envelope(event: string, fields: JsonObject, { session }: HookEvent): JsonObject {
  const ends = event === "SessionEnd";
  const mode = session.permissionMode === "auto" ? undefined : session.permissionMode;
  return {
    session_id: session.id,
    turn_id: ends || event === "SessionStart" ? undefined : (session.turnId ?? ""),
    ...(session.subagent && agentFields(session.subagent)),
    transcript_path: session.transcripts?.codex ?? null,
    cwd: startOf(session),
    hook_event_name: event,
    model: ends ? undefined : (session.model ?? ""),
    permission_mode: ends || event.endsWith("Compact") ? undefined : (mode ?? "default"),
    ...fields,
  };
}

/** The own fields of an event that has no tool, or `undefined` if Codex would raise nothing. */
function fieldsOf(event: HookEvent): JsonObject | undefined {
  // In Codex a subagent is no session of its own.
  const inMain = !event.session.subagent || undefined;
  switch (event.name) {
    case "SessionStart":
      return inMain && { source: event.source };
    case "SessionEnd":
      return inMain && { reason: "other" };
    case "UserPromptSubmit":
      return { prompt: event.prompt };
    case "Stop":
    case "SubagentStop":
      return {
        ...(event.name === "SubagentStop" && {
          ...agentFields(event.subagent),
          agent_transcript_path: event.subagent.transcripts?.codex ?? null,
        }),
        stop_hook_active: event.loopCount > 0,
        last_assistant_message: event.lastMessage ?? null,
      };
    case "StopCancelled":
      return inMain && BY_THE_USER.includes(event.reason) ? {} : undefined;
    case "SubagentStart":
      return agentFields(event.subagent);
    case "PreCompact":
    case "PostCompact":
      return { trigger: event.trigger };
    default:
      return undefined;
  }
}

function responseTo(action: Action, text: string, cwd: string): Json {
  if (action.kind === "mcp") return { content: [{ type: "text", text }] };
  const letter = lookUp(LETTERS, action.kind);
  if (!letter || !("path" in action)) return text;
  const summary = `Success. Updated the following files:\n${letter} ${shownPath(action.path ?? "", cwd)}\n`;
  return `Exit code: 0\nWall time: 0 seconds\nOutput:\n${summary}`;
}

function toolSteps(action: Action, context: EventContext): Step[] {
  const { event } = context;
  const ending = endingOf(event);
  const name = ending ? "PostToolUse" : event.name;
  const tool = showAction(action, context);
  // Codex raises nothing for a tool that failed, though it does for a command that exits with an error.
  if (!tool || !TOOL_EVENTS.includes(name) || ending?.error !== undefined) return [];
  const isRequest = name === "PermissionRequest";
  const description = isRequest && action.kind === "shell" ? action.description : undefined;
  const payload = lazy(() => {
    const fields = {
      ...(action.kind === "shell" && { cwd: action.cwd ?? event.session.cwd }),
      tool_name: tool.name,
      tool_input: description ? { ...tool.input(), description } : tool.input(),
      tool_response: ending && responseTo(action, resultText(action, ending.result, context), startOf(event.session)),
      tool_use_id: isRequest ? undefined : (toolOf(event)?.id ?? ""),
      tool_target_is_remote: tool.name === "apply_patch" && !isRequest ? false : undefined,
    };
    return envelope(name, fields, event);
  });
  return [[{ event: name, subjects: toolSubjects(tool.name), tool, payload }]];
}

export function present(context: EventContext, action?: Action): Step[] {
  if (action) return toolSteps(action, context);
  const fields = fieldsOf(context.event);
  if (!fields) return [];
  const event = context.event.name === "StopCancelled" ? "Interrupt" : context.event.name;
  return [[{ event, subjects: subjectsOf(event, fields), payload: () => envelope(event, fields, context.event) }]];
}
