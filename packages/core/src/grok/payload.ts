import {
  type Action,
  asString,
  clip,
  type Dialect,
  type EventContext,
  endingOf,
  type HookEvent,
  type Json,
  type JsonObject,
  lazy,
  lookUp,
  oneOf,
  presentOwnBy,
  type ShownTool,
  type Step,
  snakeName,
  type View,
} from "../adapter.ts";
import { GROK_EVENTS, type GrokEvent } from "./events.ts";
import { encodeResult } from "./results.ts";
import { showAction, toolSubjects } from "./tools.ts";

/** The fields that Grok repeats in snake_case. */
const COPIED = [
  "sessionId",
  "transcriptPath",
  "permissionMode",
  "toolName",
  "toolInput",
  "toolUseId",
  "durationMs",
  "isInterrupt",
];

const SOURCE_ALIASES: Readonly<Record<string, string>> = { new: "startup", load: "resume" };
const MODES = ["default", "auto", "plan", "bypassPermissions"];
const FAILURES = ["rate_limit", "authentication_failed", "invalid_request", "server_error", "max_output_tokens"];
const CANCELLED_BY: Readonly<Record<string, string>> = {
  user_interrupt: "user",
  permission_rejected: "user",
  permission_cancelled: "user",
  max_turns: "runtime",
  no_progress: "runtime",
};
const CUT_AT_BYTES = 128 * 1024;

/** Grok ends the workspace root with a slash inside git, and not outside. */
export function workspaceRoot(folder: string, { folders }: EventContext): string {
  return folders.some(({ path, isGitRoot }) => path === folder && isGitRoot) ? folder.replace(/\/?$/, "/") : folder;
}

function subjectsOf(event: string, value: Json | undefined): string[] | undefined {
  if (!value || typeof value !== "string") return undefined;
  if (event === "SessionStart") return [value, lookUp(SOURCE_ALIASES, value) ?? value];
  return lookUp(GROK_EVENTS, event)?.matchOn === "toolName" ? toolSubjects(value) : [value];
}

export const presentOwn: Dialect["presentOwn"] = presentOwnBy((event, payload) => {
  const matchOn = lookUp(GROK_EVENTS, event)?.matchOn;
  return subjectsOf(event, matchOn && payload[matchOn]);
});

function envelope(event: GrokEvent, fields: JsonObject, context: EventContext): JsonObject {
  const { session } = context.event;
  const payload: Record<string, Json | undefined> = {
    hookEventName: snakeName(event),
    sessionId: session.id,
    cwd: session.cwd,
    workspaceRoot: workspaceRoot(context.gitRoot ?? context.start, context),
    timestamp: new Date().toISOString(),
    transcriptPath: session.transcripts?.grok,
    permissionMode: oneOf(session.permissionMode ?? "default", MODES) ?? "auto",
    ...fields,
    hook_event_name: event,
    tool_response: fields.toolResult,
  };
  for (const key of COPIED) payload[snakeName(key)] = payload[key];
  return payload;
}

const short = (text: string | undefined, limit = 1000) => text && clip(text, limit);

/** The own fields of an event that has no tool, or `undefined` if Grok would raise nothing. */
function fieldsOf(event: HookEvent): JsonObject | undefined {
  const { turnId: promptId = "", subagent, model } = event.session;
  const subagentType = subagent?.type;
  const lastAssistantMessage = "lastMessage" in event ? short(event.lastMessage, 32_768) : undefined;
  switch (event.name) {
    case "SessionStart":
      if (subagent || event.source === "compact") return undefined;
      return { source: event.source === "resume" || event.source === "fork" ? "load" : "new", modelId: model };
    case "SessionEnd":
      return { reason: "shutdown", subagentType };
    case "UserPromptSubmit":
      return { promptId, prompt: event.prompt, subagentType };
    case "Stop": {
      const backgroundTasks = (event.backgroundTasks ?? []).map((task) => ({
        ...task,
        description: short(task.description),
        command: short(task.command),
      }));
      const sessionCrons = (event.sessionCrons ?? []).map((cron) => ({ ...cron, prompt: short(cron.prompt) }));
      return {
        promptId,
        reason: "end_turn",
        stopHookActive: event.loopCount > 0,
        lastAssistantMessage,
        backgroundTasks,
        sessionCrons,
      };
    }
    case "StopFailure": {
      const error = event.error === "overloaded" ? "rate_limit" : (oneOf(event.error, FAILURES) ?? "unknown");
      return { promptId, error, errorDetails: short(event.details), lastAssistantMessage, subagentType };
    }
    case "StopCancelled": {
      const cancelledBy = lookUp(CANCELLED_BY, event.reason);
      const cause = { reason: cancelledBy ? event.reason : "unknown", cancelledBy: cancelledBy ?? "unknown" };
      return {
        promptId,
        ...cause,
        cancelTrigger: short(event.trigger, 64),
        reasonDetails: short(event.details),
        lastAssistantMessage,
        subagentType,
      };
    }
    case "Notification":
      return { notificationType: event.type, message: event.message, level: event.level ?? "info", title: event.title };
    case "SubagentStart":
      return { subagentId: event.subagent.id ?? "", subagentType: event.subagent.type, description: event.description };
    case "SubagentStop": {
      const ids = { subagentId: event.subagent.id ?? "", subagentType: event.subagent.type };
      return { promptId, phase: "gate", ...ids, stopHookActive: event.loopCount > 0, lastAssistantMessage };
    }
    case "PreCompact":
    case "PostCompact":
      return { source: event.trigger };
    default:
      return undefined;
  }
}

function maybeCut(key: "toolInput" | "toolResult", value: Json, truncate: boolean): JsonObject {
  const bytes = truncate ? Buffer.from(JSON.stringify(value)) : undefined;
  if (!bytes || bytes.length <= CUT_AT_BYTES) return { [key]: value, [`${key}Truncated`]: false };
  return { [key]: `${bytes.toString("utf8", 0, CUT_AT_BYTES)} [truncated]`, [`${key}Truncated`]: true };
}

function toolView(tool: ShownTool, action: Action, context: EventContext, truncate: boolean): View | undefined {
  const { event } = context;
  if (!("tool" in event) || event.name === "PermissionRequest") return undefined;
  const ending = endingOf(event);
  const name = ending ? (ending.error === undefined ? "PostToolUse" : "PostToolUseFailure") : event.name;
  const afterwards = (): JsonObject | undefined => {
    if (!ending) return undefined;
    const durationMs = Math.round(ending.durationMs);
    if (ending.error !== undefined) return { error: ending.error, durationMs, isInterrupt: ending.interrupted };
    const result = encodeResult(action, ending.result, durationMs, context);
    return { ...maybeCut("toolResult", result, truncate), durationMs, isBackgrounded: false };
  };
  const payload = lazy(() => {
    const call = {
      toolName: tool.name,
      toolUseId: event.tool.id ?? "",
      ...maybeCut("toolInput", tool.input(), truncate),
    };
    return envelope(name, { ...call, ...afterwards(), subagentType: event.session.subagent?.type }, context);
  });
  return { event: name, subjects: toolSubjects(tool.name), tool, payload };
}

export function present(context: EventContext, action: Action | undefined, truncate: boolean): Step[] {
  if (action) return [showAction(action, context).flatMap((tool) => toolView(tool, action, context, truncate) ?? [])];
  const fields = fieldsOf(context.event);
  if (!fields) return [];
  const event = context.event.name as GrokEvent;
  const subjects = subjectsOf(event, asString(fields[GROK_EVENTS[event].matchOn ?? ""]));
  return [[{ event, subjects, payload: () => envelope(event, fields, context) }]];
}
