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
  resultText,
  type ShownTool,
  type Step,
  type ToolCall,
  type ToolEnding,
  type View,
} from "@crosshook/core/adapter";
import { AGENT_TYPES, rulesFor } from "./events.ts";
import { encodeOutput } from "./results.ts";
import { showAction } from "./tools.ts";

/** What Cursor's own SDK reports as its version. Scripts tell that Cursor is the caller by this being set. */
export const VERSION = "1.0.0";

const agentType = (type = "") => lookUp(AGENT_TYPES, type) ?? type;

function subjectsOf(event: string, fields: JsonObject): string[] | undefined {
  const { match } = rulesFor(event);
  if (!match || "word" in match) return match && [match.word];
  const value = asString(fields[match.field]);
  return value ? [(match.prefix ?? "") + value] : undefined;
}

export const presentOwn: Dialect["presentOwn"] = presentOwnBy(subjectsOf);

/** `fields` are cheap and hold what a matcher tests. `costly` is called only if a hook runs. */
function view(
  context: EventContext,
  event: string,
  fields: JsonObject,
  costly?: () => JsonObject,
  tool?: ShownTool,
): View {
  const { session } = context.event;
  const payload = lazy(() => ({
    conversation_id: session.id,
    generation_id: session.turnId ?? "",
    model: session.model ?? "unknown",
    ...fields,
    ...costly?.(),
    session_id: session.id,
    hook_event_name: event,
    cursor_version: VERSION,
    workspace_roots: session.roots,
    user_email: null,
    transcript_path: session.transcripts?.cursor ?? null,
  }));
  return { event, subjects: subjectsOf(event, fields), tool, payload };
}

function subagentStart(
  context: EventContext,
  start: { id?: string; type?: string; prompt?: string; callId?: string; model?: string },
): View {
  return view(context, "subagentStart", {
    subagent_id: start.id ?? "",
    subagent_type: agentType(start.type),
    task: start.prompt ?? "",
    parent_conversation_id: context.event.session.id,
    tool_call_id: start.callId ?? "",
    subagent_model: start.model ?? "unknown",
    is_parallel_worker: false,
  });
}

/** The per-action event that follows `preToolUse`. */
function before(action: Action, call: ToolCall, context: EventContext): View | undefined {
  const tool_use_id = call.id ?? "";
  switch (action.kind) {
    case "shell": {
      const cwd = action.cwd ?? context.event.session.cwd;
      const shown = view(context, "beforeShellExecution", {
        command: action.command,
        cwd,
        sandbox: false,
        tool_use_id,
      });
      // What a matcher looks for may be in the part that was cut.
      return call.truncated ? { ...shown, subjects: undefined } : shown;
    }
    case "mcp": {
      const fields = { tool_name: action.tool, tool_use_id, mcp_server_name: action.server, command: "" };
      return view(context, "beforeMCPExecution", fields, () => ({ tool_input: JSON.stringify(action.arguments) }));
    }
    case "read":
      return view(context, "beforeReadFile", { file_path: action.path, attachments: [], tool_use_id }, () => ({
        content: resultText(action, {}, context),
      }));
    case "subagent":
      // Other agents cannot refuse a subagent once it starts, so this gate is asked at the call that starts it.
      return subagentStart(context, { ...action, callId: call.id });
    default:
      return undefined;
  }
}

/** The per-action event that comes ahead of `postToolUse`. */
function after(
  action: Action,
  call: ToolCall,
  { result, durationMs: duration, error }: ToolEnding,
  context: EventContext,
): View | undefined {
  const tool_use_id = call.id ?? "";
  if (error !== undefined) return undefined;
  if (action.kind === "shell") {
    return view(context, "afterShellExecution", {
      command: action.command,
      output: result.text ?? "",
      duration,
      sandbox: false,
      tool_use_id,
    });
  }
  if (action.kind === "mcp") {
    const costly = () => ({
      tool_input: JSON.stringify(action.arguments),
      result_json: encodeOutput("", action, result, context),
    });
    return view(
      context,
      "afterMCPExecution",
      { tool_name: action.tool, duration, tool_use_id, mcp_server_name: action.server },
      costly,
    );
  }
  if (action.kind !== "write" && action.kind !== "edit") return undefined;
  const edits = action.kind === "write" ? [{ oldText: "", newText: action.content }] : (action.edits ?? [action]);
  return view(context, "afterFileEdit", {
    file_path: action.path,
    edits: edits.map((edit) => ({ old_string: edit.oldText, new_string: edit.newText })),
  });
}

function presentCall(action: Action, call: ToolCall, context: EventContext): Step[] {
  const { event } = context;
  const generic = (name: string, fields?: (tool: ShownTool) => JsonObject) =>
    showAction(action, context).map((tool) => {
      const cwd = action.kind === "shell" ? (action.cwd ?? event.session.cwd) : undefined;
      const costly = () => ({ tool_input: tool.input(), tool_use_id: call.id ?? "", cwd, ...fields?.(tool) });
      return view(context, name, { tool_name: tool.name }, costly, tool);
    });
  const failure = (error_message: string, failure_type: string, duration = 0, is_interrupt = false) =>
    generic("postToolUseFailure", () => ({ error_message, failure_type, duration, is_interrupt }));
  const only = (shown: View | undefined) => (shown ? [shown] : []);

  if (event.name === "PreToolUse") return [generic("preToolUse"), only(before(action, call, context))];
  if (event.name === "PermissionDenied") return [failure(event.reason ?? "", "permission_denied")];
  const ending = endingOf(event);
  if (!ending) return [];
  const { result, durationMs, error = result.exitCode ? (result.text ?? "").trim() : undefined } = ending;
  const success = (tool: ShownTool) => ({
    tool_output: encodeOutput(tool.name, action, result, context),
    duration: durationMs,
  });
  const last =
    error === undefined ? generic("postToolUse", success) : failure(error, "error", durationMs, ending.interrupted);
  return [only(after(action, call, ending, context)), last];
}

function presentLifecycle(event: HookEvent, context: EventContext): (View | false)[] {
  const inMain = !event.session.subagent;
  const stop = (status: string, loop_count = 0) => inMain && view(context, "stop", { status, loop_count });
  switch (event.name) {
    case "SessionStart":
      return [inMain && event.source !== "compact" && view(context, "sessionStart", { is_background_agent: false })];
    case "SessionEnd": {
      const reason = oneOf(event.reason, ["aborted", "error", "window_close", "user_close"]) ?? "completed";
      return [
        inMain &&
          view(context, "sessionEnd", { reason, duration_ms: 0, is_background_agent: false, final_status: reason }),
      ];
    }
    case "UserPromptSubmit":
      return [
        inMain &&
          view(context, "beforeSubmitPrompt", { prompt: event.prompt, attachments: [], composer_mode: "agent" }),
      ];
    case "Stop":
      // Cursor's stop does not carry the reply, so its stop hooks learn that from the event before.
      return [
        !!event.lastMessage && view(context, "afterAgentResponse", { text: event.lastMessage }),
        stop("completed", event.loopCount),
      ];
    case "StopCancelled":
      return [stop("aborted")];
    case "StopFailure":
      return [stop("error")];
    case "SubagentStart":
      return [
        !context.memory.subagentsGatedAtCall &&
          subagentStart(context, { ...event.subagent, prompt: event.prompt ?? event.description }),
      ];
    case "SubagentStop": {
      const ids = {
        subagent_id: event.subagent.id ?? "",
        subagent_type: agentType(event.subagent.type),
        parent_conversation_id: event.subagent.parentId ?? event.session.id,
      };
      const unknown = {
        task: "",
        description: "",
        duration_ms: 0,
        message_count: 0,
        tool_call_count: 0,
        modified_files: [],
        agent_transcript_path: null,
      };
      return [
        view(context, "subagentStop", {
          ...ids,
          ...unknown,
          status: "completed",
          summary: event.lastMessage ?? "",
          loop_count: event.loopCount,
        }),
      ];
    }
    case "PreCompact": {
      const unknown = {
        context_usage_percent: 0,
        context_tokens: 0,
        context_window_size: 0,
        message_count: 0,
        messages_to_compact: 0,
      };
      return [view(context, "preCompact", { trigger: event.trigger, ...unknown, is_first_compaction: false })];
    }
    default:
      return [];
  }
}

export function present(context: EventContext, action?: Action): Step[] {
  const { event } = context;
  if (action && "tool" in event) return presentCall(action, event.tool, context);
  return presentLifecycle(event, context).flatMap((shown) => (shown ? [[shown]] : []));
}
