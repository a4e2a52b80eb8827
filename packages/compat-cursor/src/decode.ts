import { resolve } from "node:path";
import {
  asNumber,
  asObject,
  asString,
  asStrings,
  type EventBody,
  editAction,
  type HookEvent,
  type HostContext,
  type Json,
  type JsonObject,
  keyOf,
  parseJson,
  type Result,
  replacementsIn,
  type ToolCall,
} from "@crosshook/core/adapter";
import { AGENT_TYPES, CURSOR_EVENTS, rulesFor } from "./events.ts";
import { decodeResult } from "./results.ts";
import { cursorTools, MCP_PREFIX } from "./tools.ts";

const objectIn = (value: Json | undefined) => asObject(typeof value === "string" ? parseJson(value) : value);

/** The call that an event is about. A per-action event's is put in the shape of the generic events. */
function toolIn(event: string, payload: JsonObject, cwd: string): ToolCall | undefined {
  const call = (name: string, input: JsonObject): ToolCall => ({
    name,
    input,
    id: asString(payload.tool_use_id),
    actions: cursorTools.actions(name, input, cwd),
  });
  const name = asString(payload.tool_name) ?? "";
  const { command, file_path, edits } = payload;
  switch (event) {
    case "preToolUse":
    case "postToolUse":
    case "postToolUseFailure":
      return call(name, objectIn(payload.tool_input));
    case "beforeShellExecution":
    case "afterShellExecution":
      return call("Shell", { command, cwd: payload.cwd ?? "" });
    case "beforeMCPExecution":
    case "afterMCPExecution": {
      const input = objectIn(payload.tool_input);
      const server = asString(payload.mcp_server_name) ?? "";
      return {
        ...call(name && MCP_PREFIX + name, input),
        actions: [{ kind: "mcp", server, tool: name, arguments: input }],
      };
    }
    case "beforeReadFile":
      return call("Read", { file_path });
    case "afterFileEdit":
      return {
        name: "Write",
        input: { file_path },
        actions: [editAction(resolve(cwd, asString(file_path) ?? ""), replacementsIn(edits))],
      };
    default:
      return undefined;
  }
}

function toolEvent(event: string, payload: JsonObject, tool: ToolCall): EventBody {
  if (rulesFor(event).gate) return { name: "PreToolUse", tool };
  const durationMs = asNumber(payload.duration);
  if (event !== "postToolUseFailure") {
    const result =
      event === "afterShellExecution"
        ? { text: asString(payload.output) }
        : decodeResult(tool, payload.tool_output ?? payload.result_json);
    return { name: "PostToolUse", tool, result, durationMs };
  }
  const error = asString(payload.error_message) ?? "";
  if (payload.failure_type !== "permission_denied")
    return { name: "PostToolUseFailure", tool, error, interrupted: payload.is_interrupt === true, durationMs };
  // No other agent raises an event after a hook's own refusal.
  return /blocked by (a|preToolUse) hook|Agent note:/.test(error)
    ? { name: "Native", rules: {} }
    : { name: "PermissionDenied", tool, reason: error };
}

function lifecycleEvent(event: string, payload: JsonObject): EventBody {
  const text = (key: string) => asString(payload[key]);
  const loopCount = asNumber(payload.loop_count) ?? 0;
  const type = text("subagent_type") ?? "";
  const subagent = { id: text("subagent_id"), type: keyOf(AGENT_TYPES, type) ?? type };
  switch (event) {
    case "sessionStart":
      return { name: "SessionStart", source: "startup" };
    case "sessionEnd":
      return { name: "SessionEnd", reason: text("reason") ?? "completed" };
    case "beforeSubmitPrompt":
      return { name: "UserPromptSubmit", prompt: text("prompt") ?? "" };
    case "stop":
      if (payload.status === "aborted") return { name: "StopCancelled", reason: "user_interrupt" };
      return payload.status === "error" ? { name: "StopFailure", error: "unknown" } : { name: "Stop", loopCount };
    case "subagentStart":
      return { name: "SubagentStart", subagent, prompt: text("task") };
    case "subagentStop":
      return { name: "SubagentStop", subagent, loopCount, lastMessage: text("summary") };
    case "preCompact":
      return { name: "PreCompact", trigger: payload.trigger === "manual" ? "manual" : "auto" };
    default:
      return { name: "Native", rules: rulesFor(event).gate ? { refusal: "deny", silent: true } : {} };
  }
}

export function decode(payload: JsonObject, context: HostContext): Result<HookEvent> {
  const event = asString(payload.hook_event_name) ?? context.event;
  if (event === undefined) return { fault: 'has no "hook_event_name"' };
  if (!Object.hasOwn(CURSOR_EVENTS, event))
    return { fault: `names an event that Cursor does not have, ${JSON.stringify(event.slice(0, 60))}` };
  const sentCwd = asString(payload.cwd);
  const sentRoots = asStrings(payload.workspace_roots).filter(Boolean);
  const roots = (sentRoots.length > 0 ? sentRoots : [context.env.CURSOR_PROJECT_DIR || sentCwd || ""]).map((root) =>
    resolve(context.cwd, root),
  );
  const [root = context.cwd] = roots;
  const tool = toolIn(event, payload, root);
  if (tool && !tool.name) return { fault: 'has no "tool_name"' };
  const transcript = asString(payload.transcript_path);
  const session = {
    id: asString(payload.conversation_id ?? payload.session_id) ?? "",
    cwd: resolve(root, sentCwd ?? ""),
    roots,
    turnId: asString(payload.generation_id),
    model: asString(payload.model),
    transcripts: transcript ? { cursor: transcript } : undefined,
  };
  const body = tool ? toolEvent(event, payload, tool) : lifecycleEvent(event, payload);
  const observeOnly = event === "subagentStop" && (payload.status ?? "completed") !== "completed";
  return { value: { ...body, session, observeOnly, origin: { format: "cursor", event, payload } } };
}
