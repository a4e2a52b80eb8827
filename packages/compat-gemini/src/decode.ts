import { resolve } from "node:path";
import {
  asObject,
  asString,
  type Env,
  type EventBody,
  eventNameIn,
  type HookEvent,
  type HostContext,
  type JsonObject,
  oneOf,
  type Result,
  type ToolCall,
} from "@crosshook/core/adapter";
import { GEMINI_EVENTS, rulesFor } from "./events.ts";
import { onRealFiles } from "./paths.ts";
import { decodeResult } from "./results.ts";
import { geminiTools } from "./tools.ts";

const SHARED_NAMES = ["SessionStart", "SessionEnd", "Notification"];

export function recognises(payload: JsonObject, env: Env): boolean {
  const name = asString(payload.hook_event_name) ?? "";
  if (!Object.hasOwn(GEMINI_EVENTS, name)) return false;
  if (!SHARED_NAMES.includes(name)) return true;
  // Its variables are inherited by the hooks of other formats that run under it.
  if (!("timestamp" in payload)) return false;
  return (
    (!!payload.session_id && env.GEMINI_SESSION_ID === payload.session_id) ||
    (asString(payload.transcript_path)?.includes("/chats/session-") ?? false)
  );
}

function toolIn(payload: JsonObject, { cwd, files }: HostContext): ToolCall {
  const name = asString(payload.tool_name) ?? "";
  const input = asObject(payload.tool_input);
  const { server_name: server, tool_name: tool } = asObject(payload.mcp_context);
  if (typeof server === "string" && typeof tool === "string")
    return { name, input, actions: [{ kind: "mcp", server, tool, arguments: input }] };
  const spelled = geminiTools.actions(name, input, cwd);
  return {
    name,
    input,
    actions: files ? spelled.flatMap((action) => onRealFiles(action, input, cwd, files)) : spelled,
  };
}

function afterTool(payload: JsonObject, tool: ToolCall): EventBody {
  const result = decodeResult(tool.name, payload.tool_response);
  const { error } = asObject(payload.tool_response);
  if (!error) return { name: "PostToolUse", tool, result };
  return { name: "PostToolUseFailure", tool, error: asString(asObject(error).message) ?? result.text ?? "" };
}

function bodyOf(name: string, payload: JsonObject, context: HostContext): EventBody {
  const text = (key: string) => asString(payload[key]);
  switch (name) {
    case "SessionStart":
      return { name, source: oneOf(payload.source, ["resume", "clear"]) ?? "startup" };
    case "SessionEnd":
      return { name, reason: text("reason") ?? "other" };
    case "BeforeAgent":
      return { name: "UserPromptSubmit", prompt: text("prompt") ?? "" };
    case "BeforeTool":
      return { name: "PreToolUse", tool: toolIn(payload, context) };
    case "AfterTool":
      return afterTool(payload, toolIn(payload, context));
    case "AfterAgent":
      return {
        name: "Stop",
        loopCount: payload.stop_hook_active === true ? 1 : 0,
        lastMessage: text("prompt_response"),
      };
    case "Notification":
      return {
        name,
        type: "permission_prompt",
        message: text("message"),
        title: asString(asObject(payload.details).title),
      };
    default:
      // With `auto`, PreCompress comes before every request to the model, whether or not anything is compressed.
      if (name === "PreCompress" && payload.trigger === "manual") return { name: "PreCompact", trigger: "manual" };
      return { name: "Native", rules: { refusal: rulesFor(name).refusal, silent: rulesFor(name).silent } };
  }
}

/** `stop_hook_active` is false again once a retry has used a tool, but `prompt` stays the turn's first. */
export function turnOf({ origin }: HookEvent): string {
  return asString(origin?.payload.prompt) ?? "";
}

export function decode(payload: JsonObject, context: HostContext): Result<HookEvent> {
  const { value: name, fault } = eventNameIn(payload, context, GEMINI_EVENTS, "Gemini CLI");
  if (name === undefined) return { fault };
  const cwd = resolve(context.cwd, asString(payload.cwd) ?? "");
  const body = bodyOf(name, payload, { ...context, cwd });
  if ("tool" in body && !body.tool.name) return { fault: 'has no "tool_name"' };
  const transcript = asString(payload.transcript_path);
  const session = {
    id: asString(payload.session_id) ?? "",
    cwd,
    roots: [cwd],
    transcripts: transcript ? { gemini: transcript } : undefined,
  };
  return { value: { ...body, session, origin: { format: "gemini", event: name, payload } } };
}
