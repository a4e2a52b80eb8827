import { basename } from "node:path";
import {
  type Action,
  asString,
  type Dialect,
  type EventContext,
  endingOf,
  type HookEvent,
  type JsonObject,
  lazy,
  lookUp,
  oneOf,
  presentOwnBy,
  type ShownTool,
  type Step,
  toolOf,
  type View,
} from "@crosshook/core/adapter";
import { AGENT_TYPES, rulesFor } from "./events.ts";
import { encodeResponse } from "./results.ts";
import { showAction, toolSubjects } from "./tools.ts";

const END_REASONS = ["clear", "resume", "logout", "prompt_input_exit"];
const INTERRUPT_REASONS: Readonly<Record<string, string>> = {
  user_interrupt: "stop",
  permission_rejected: "permission_denied",
  permission_cancelled: "permission_denied",
};
const WITH_MODEL = new Set(["Stop", "SubagentStop", "StopFailure", "Interrupt"]);

const agentType = (type: string) => lookUp(AGENT_TYPES, type) ?? type;

function subjectsOf(event: string, fields: JsonObject): string[] | undefined {
  const { matchOn } = rulesFor(event);
  const value = matchOn ? asString(fields[matchOn]) : undefined;
  if (value === undefined) return undefined;
  return matchOn === "tool_name" ? toolSubjects(value) : [matchOn === "file_path" ? basename(value) : value];
}

export const presentOwn: Dialect["presentOwn"] = presentOwnBy(subjectsOf);

function envelope(event: string, fields: JsonObject, { session }: HookEvent, cwd = session.cwd): JsonObject {
  const withModel = rulesFor(event).tool || WITH_MODEL.has(event);
  const withMode = (withModel && event !== "StopFailure") || event === "UserPromptSubmit";
  const { subagent } = session;
  return {
    session_id: subagent?.parentId ?? session.id,
    transcript_path: session.transcripts?.claude ?? "",
    cwd,
    prompt_id: event === "SessionStart" ? undefined : (session.turnId ?? ""),
    permission_mode: withMode ? (session.permissionMode ?? "default") : undefined,
    ...(subagent && { agent_id: subagent.id ?? "", agent_type: agentType(subagent.type) }),
    ...(withModel && { model: session.model ?? "", effort: { level: "" }, context_window: { context_window_size: 0 } }),
    hook_event_name: event,
    ...fields,
  };
}

/** The own fields of an event that has no tool, or `undefined` if Claude would raise nothing. */
function fieldsOf(event: HookEvent): JsonObject | undefined {
  // In Claude a subagent is no session of its own, and its task is no prompt.
  const inMain = !event.session.subagent || undefined;
  switch (event.name) {
    case "SessionStart":
      return inMain && { source: event.source, model: event.session.model };
    case "SessionEnd":
      return inMain && { reason: oneOf(event.reason, END_REASONS) ?? "other" };
    case "UserPromptSubmit":
      return inMain && { prompt: event.prompt };
    case "Stop":
    case "SubagentStop":
      return {
        ...(event.name === "SubagentStop" && {
          agent_id: event.subagent.id ?? "",
          agent_type: agentType(event.subagent.type),
          agent_transcript_path: event.subagent.transcripts?.claude ?? "",
        }),
        stop_hook_active: event.loopCount > 0,
        last_assistant_message: event.lastMessage ?? "",
        background_tasks: (event.backgroundTasks ?? []).map(({ agentType: agent_type, description = "", ...task }) => ({
          ...task,
          description,
          agent_type,
        })),
        session_crons: (event.sessionCrons ?? []).map((cron) => ({ ...cron })),
      };
    case "StopFailure":
      return { error: event.error, error_details: event.details, last_assistant_message: event.lastMessage };
    case "StopCancelled": {
      const reason = lookUp(INTERRUPT_REASONS, event.reason);
      return reason === undefined ? undefined : { source: "user", reason, via: event.trigger };
    }
    case "SubagentStart":
      return { agent_id: event.subagent.id ?? "", agent_type: agentType(event.subagent.type) };
    case "PreCompact":
      return { trigger: event.trigger, custom_instructions: event.instructions ?? null };
    case "PostCompact":
      return { trigger: event.trigger, compact_summary: event.summary ?? "" };
    case "Notification":
      return { message: event.message ?? "", title: event.title, notification_type: event.type };
    default:
      return undefined;
  }
}

function toolView(tool: ShownTool, action: Action, context: EventContext): View {
  const { event } = context;
  const ending = endingOf(event);
  // To Claude, a command that exits with an error has failed.
  const failed = ending && (ending.error !== undefined || !!ending.result.exitCode);
  const name = ending ? (failed ? "PostToolUseFailure" : "PostToolUse") : event.name;
  const ownFields = (): JsonObject | undefined => {
    if (event.name === "PermissionRequest") return { tool_use_id: undefined, permission_suggestions: [] };
    if (event.name === "PermissionDenied") return { reason: event.reason ?? "" };
    if (!ending) return undefined;
    const duration_ms = Math.round(ending.durationMs);
    if (!failed) return { tool_response: encodeResponse(tool, action, ending, context), duration_ms };
    const error = ending.error ?? `Exit code ${ending.result.exitCode}\n${ending.result.text ?? ""}`.trimEnd();
    return { error, is_interrupt: ending.interrupted, duration_ms };
  };
  const payload = lazy(() => {
    const fields = {
      tool_name: tool.name,
      tool_input: tool.input(),
      tool_use_id: toolOf(event)?.id ?? "",
      ...ownFields(),
      mcp_server: action.kind === "mcp" ? { name: action.server, source: "" } : undefined,
    };
    return envelope(name, fields, event, action.kind === "shell" ? action.cwd : undefined);
  });
  return { event: name, subjects: toolSubjects(tool.name), tool, payload };
}

export function present(context: EventContext, action?: Action): Step[] {
  if (action) return [showAction(action, context).map((tool) => toolView(tool, action, context))];
  const fields = fieldsOf(context.event);
  if (!fields) return [];
  const event = context.event.name === "StopCancelled" ? "Interrupt" : context.event.name;
  return [[{ event, subjects: subjectsOf(event, fields), payload: () => envelope(event, fields, context.event) }]];
}
