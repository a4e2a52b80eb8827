import { resolve } from "node:path";
import {
  asNumber,
  asObject,
  asString,
  type Env,
  type EventBody,
  eventNameIn,
  type HookEvent,
  type HostContext,
  type JsonObject,
  keyOf,
  oneOf,
  permissionModeIn,
  type Result,
  type Subagent,
  stopWorkIn,
  type ToolCall,
} from "@crosshook/core/adapter";
import { AGENT_TYPES, CLAUDE_EVENTS, rulesFor } from "./events.ts";
import { decodeResult } from "./results.ts";
import { claudeTools } from "./tools.ts";

/** Other agents send Claude's keys too, so only its session variable or its transcript's path is proof. */
export function recognises(payload: JsonObject, env: Env): boolean {
  const id = asString(payload.session_id);
  if (!id || "hookEventName" in payload || "workspaceRoot" in payload || "cursor_version" in payload) return false;
  const transcript = asString(payload.transcript_path)?.split("/") ?? [];
  return env.CLAUDE_CODE_SESSION_ID === id || (transcript.at(-1) === `${id}.jsonl` && transcript.at(-3) === "projects");
}

function subagentIn(payload: JsonObject): Subagent {
  const type = asString(payload.agent_type) ?? "";
  const transcript = asString(payload.agent_transcript_path);
  return {
    id: asString(payload.agent_id),
    type: keyOf(AGENT_TYPES, type) ?? type,
    transcripts: transcript ? { claude: transcript } : undefined,
  };
}

function toolIn(payload: JsonObject, cwd: string): ToolCall {
  const name = asString(payload.tool_name) ?? "";
  const input = asObject(payload.tool_input);
  return { name, input, id: asString(payload.tool_use_id), actions: claudeTools.actions(name, input, cwd) };
}

function failureIn(payload: JsonObject, tool: ToolCall): EventBody {
  const error = asString(payload.error) ?? "";
  const [heading = "", code] = (tool.actions[0]?.kind === "shell" && /^Exit code ([1-9]\d*)(?:\n|$)/.exec(error)) || [];
  const rest = { interrupted: payload.is_interrupt === true, durationMs: asNumber(payload.duration_ms) };
  return {
    name: "PostToolUseFailure",
    tool,
    error: error.slice(heading.length),
    exitCode: code ? Number(code) : undefined,
    ...rest,
  };
}

function bodyOf(name: string, payload: JsonObject, cwd: string): EventBody {
  const text = (key: string) => asString(payload[key]);
  const lastMessage = text("last_assistant_message");
  const gate = () => ({
    loopCount: payload.stop_hook_active === true ? 1 : 0,
    lastMessage,
    ...stopWorkIn(payload.background_tasks, payload.session_crons),
  });
  const trigger = payload.trigger === "manual" ? "manual" : "auto";
  switch (name) {
    case "SessionStart":
      return { name, source: oneOf(payload.source, ["resume", "clear", "compact", "fork"]) ?? "startup" };
    case "SessionEnd":
      return { name, reason: text("reason") ?? "other" };
    case "UserPromptSubmit":
      return { name, prompt: text("prompt") ?? "" };
    case "PreToolUse":
    case "PermissionRequest":
      return { name, tool: toolIn(payload, cwd) };
    case "PermissionDenied":
      return { name, tool: toolIn(payload, cwd), reason: text("reason") };
    case "PostToolUse": {
      const tool = toolIn(payload, cwd);
      return {
        name,
        tool,
        result: decodeResult(tool.name, payload.tool_response),
        durationMs: asNumber(payload.duration_ms),
      };
    }
    case "PostToolUseFailure":
      return failureIn(payload, toolIn(payload, cwd));
    case "Stop":
      return { name, ...gate() };
    case "StopFailure":
      return { name, error: text("error") ?? "unknown", details: text("error_details"), lastMessage };
    case "Interrupt": {
      const byUser = payload.source === "user" ? "user_interrupt" : "unknown";
      return {
        name: "StopCancelled",
        reason: payload.reason === "permission_denied" ? "permission_rejected" : byUser,
        trigger: text("via"),
      };
    }
    case "SubagentStart":
      return { name, subagent: subagentIn(payload) };
    case "SubagentStop":
      return { name, subagent: subagentIn(payload), ...gate() };
    case "PreCompact":
      return { name, trigger, instructions: text("custom_instructions") };
    case "PostCompact":
      return { name, trigger, summary: text("compact_summary") };
    case "Notification":
      return { name, type: text("notification_type") ?? "", message: text("message"), title: text("title") };
    default:
      return { name: "Native", rules: { refusal: rulesFor(name).refusal, silent: rulesFor(name).silent } };
  }
}

export function decode(payload: JsonObject, context: HostContext): Result<HookEvent> {
  const { value: name, fault } = eventNameIn(payload, context, CLAUDE_EVENTS, "Claude Code");
  if (name === undefined) return { fault };
  const cwd = resolve(context.cwd, asString(payload.cwd) ?? "");
  const body = bodyOf(name, payload, cwd);
  if ("tool" in body && !body.tool.name) return { fault: 'has no "tool_name"' };
  const transcript = asString(payload.transcript_path);
  const session = {
    id: asString(payload.session_id) ?? "",
    cwd,
    roots: [resolve(cwd, context.env.CLAUDE_PROJECT_DIR ?? "")],
    turnId: asString(payload.prompt_id),
    permissionMode: permissionModeIn(payload.permission_mode),
    model: asString(payload.model),
    transcripts: transcript ? { claude: transcript } : undefined,
    // `agent_type` alone marks a main thread that was started with --agent.
    subagent: payload.agent_id && name !== "SubagentStart" ? subagentIn(payload) : undefined,
  };
  return { value: { ...body, session, origin: { format: "claude", event: name, payload } } };
}
