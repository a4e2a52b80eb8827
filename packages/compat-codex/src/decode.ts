import { resolve } from "node:path";
import {
  asObject,
  asString,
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
  type ToolCall,
  textOfContent,
} from "@crosshook/core/adapter";
import { AGENT_TYPES, CODEX_EVENTS } from "./events.ts";
import { codexTools } from "./tools.ts";

/** The event names are Claude Code's, and Codex's variables are inherited by whatever it starts, so neither is proof. */
export function recognises(payload: JsonObject): boolean {
  if ("turn_id" in payload && "model" in payload && "session_id" in payload) return true;
  return /\/rollout-[^/]*\.jsonl$/.test(asString(payload.transcript_path)?.slice(-300) ?? "");
}

function subagentIn(payload: JsonObject): Subagent {
  const type = asString(payload.agent_type) ?? "";
  const transcript = asString(payload.agent_transcript_path);
  return {
    id: asString(payload.agent_id),
    type: keyOf(AGENT_TYPES, type) ?? type,
    transcripts: transcript ? { codex: transcript } : undefined,
  };
}

/**
 * On a shell call, and on a patch that came out of one, `cwd` is the folder that the model chose for it. To find the
 * project from there would let the model step outside its guards. Codex starts every hook in the session's own folder.
 */
function sessionFolder(payload: JsonObject, { cwd }: HostContext): string {
  const named = payload.workspace_cwd ?? (payload.tool_name === "Bash" ? undefined : payload.cwd);
  return resolve(cwd, asString(named) ?? "");
}

function toolIn(payload: JsonObject, cwd: string): ToolCall {
  const name = asString(payload.tool_name) ?? "";
  const input = asObject(payload.tool_input);
  const folder = resolve(cwd, asString(payload.cwd) ?? "");
  const actions = codexTools
    .actions(name, input, folder)
    .map((action) => (action.kind === "shell" && folder !== cwd ? { ...action, cwd: folder } : action));
  return { name, input, id: asString(payload.tool_use_id), actions };
}

function bodyOf(name: string, payload: JsonObject, cwd: string): EventBody {
  const gate = {
    loopCount: payload.stop_hook_active === true ? 1 : 0,
    lastMessage: asString(payload.last_assistant_message),
  };
  switch (name) {
    case "SessionStart":
      return { name, source: oneOf(payload.source, ["resume", "clear", "compact", "fork"]) ?? "startup" };
    case "SessionEnd":
      return { name, reason: asString(payload.reason) ?? "other" };
    case "UserPromptSubmit":
      return { name, prompt: asString(payload.prompt) ?? "" };
    case "PreToolUse":
    case "PermissionRequest":
      return { name, tool: toolIn(payload, cwd) };
    case "PostToolUse": {
      const raw = payload.tool_response;
      return { name, tool: toolIn(payload, cwd), result: { text: textOfContent(raw), raw } };
    }
    case "Stop":
      return { name, ...gate };
    case "SubagentStart":
      return { name, subagent: subagentIn(payload) };
    case "SubagentStop":
      return { name, subagent: subagentIn(payload), ...gate };
    case "PreCompact":
    case "PostCompact":
      return { name, trigger: payload.trigger === "manual" ? "manual" : "auto" };
    default:
      return { name: "StopCancelled", reason: "user_interrupt" };
  }
}

export function decode(payload: JsonObject, context: HostContext): Result<HookEvent> {
  const { value: name, fault } = eventNameIn(payload, context, CODEX_EVENTS, "Codex");
  if (name === undefined) return { fault };
  const cwd = sessionFolder(payload, context);
  const body = bodyOf(name, payload, cwd);
  if ("tool" in body && !body.tool.name) return { fault: 'has no "tool_name"' };
  const transcript = asString(payload.transcript_path);
  const session = {
    id: asString(payload.session_id) ?? "",
    cwd,
    roots: [cwd],
    turnId: asString(payload.turn_id),
    permissionMode: permissionModeIn(payload.permission_mode),
    model: asString(payload.model),
    transcripts: transcript ? { codex: transcript } : undefined,
    subagent: payload.agent_id && name !== "SubagentStart" ? subagentIn(payload) : undefined,
  };
  return { value: { ...body, session, origin: { format: "codex", event: name, payload } } };
}
