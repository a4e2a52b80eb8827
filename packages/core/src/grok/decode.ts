import { resolve } from "node:path";
import {
  asNumber,
  asObject,
  asString,
  type EventBody,
  type HookEvent,
  type HostContext,
  isObject,
  type Json,
  type JsonObject,
  parseJson,
  permissionModeIn,
  type Result,
  stopWorkIn,
  type ToolCall,
} from "../adapter.ts";
import { type GrokEvent, grokEventNamed } from "./events.ts";
import { decodeResult } from "./results.ts";
import { grokTools, isMcpName } from "./tools.ts";

/** What can still be read of an input that Grok cut at 128 KiB. The cut nearly always falls inside a long string. */
function salvage(cut: Json | undefined): JsonObject {
  const text = (asString(cut) ?? "").replace(/ \[truncated\]$/, "");
  const whole = text.slice(0, -6) + text.slice(-6).replace(/\\.*/s, "");
  return asObject(parseJson(`${whole}"}`) ?? parseJson(`${whole}\\"}`) ?? parseJson(`${whole}"}}`));
}

function toolIn(payload: JsonObject, cwd: string): ToolCall {
  const name = asString(payload.toolName) ?? "";
  const input = isObject(payload.toolInput) ? payload.toolInput : salvage(payload.toolInput);
  // The model may put an MCP call's arguments in a file, where no hook sees them.
  const inFile = isMcpName(name) && !!(input.tool_input_file ?? input.file);
  const truncated = payload.toolInputTruncated === true || typeof payload.toolInput === "string" || inFile;
  return { name, input, id: asString(payload.toolUseId), actions: grokTools.actions(name, input, cwd), truncated };
}

function bodyOf(name: GrokEvent, payload: JsonObject, cwd: string): EventBody {
  const text = (key: string) => asString(payload[key]);
  const lastMessage = text("lastAssistantMessage");
  const durationMs = asNumber(payload.durationMs);
  const gate = { loopCount: payload.stopHookActive === true ? 1 : 0, lastMessage };
  const subagent = { id: text("subagentId"), type: text("subagentType") ?? "" };
  switch (name) {
    case "SessionStart":
      return { name, source: payload.source === "load" ? "resume" : "startup" };
    case "SessionEnd":
      return { name, reason: text("reason") ?? "" };
    case "UserPromptSubmit":
      return { name, prompt: text("prompt") ?? "" };
    case "PreToolUse":
    case "PermissionDenied":
      return { name, tool: toolIn(payload, cwd) };
    case "PostToolUse":
      return { name, tool: toolIn(payload, cwd), result: decodeResult(payload.toolResult), durationMs };
    case "PostToolUseFailure":
      return {
        name,
        tool: toolIn(payload, cwd),
        error: text("error") ?? "",
        interrupted: payload.isInterrupt === true,
        durationMs,
      };
    case "Stop":
      // Grok raises one more Stop as the session ends, and ignores the answers.
      if ((payload.reason ?? "end_turn") !== "end_turn") return { name: "Native", rules: {} };
      return { name, ...gate, ...stopWorkIn(payload.backgroundTasks, payload.sessionCrons) };
    case "StopFailure":
      return { name, error: text("error") ?? "unknown", details: text("errorDetails"), lastMessage };
    case "StopCancelled":
      return {
        name,
        reason: text("reason") ?? "unknown",
        trigger: text("cancelTrigger"),
        details: text("reasonDetails"),
        lastMessage,
      };
    case "Notification":
      return {
        name,
        type: text("notificationType") ?? "",
        message: text("message"),
        title: text("title"),
        level: text("level"),
      };
    case "SubagentStart":
      return { name, subagent, description: text("description") };
    case "SubagentStop":
      return { name, subagent, ...gate };
    case "PreCompact":
    case "PostCompact":
      return { name, trigger: payload.source === "manual" ? "manual" : "auto" };
  }
}

export function decode(payload: JsonObject, context: HostContext): Result<HookEvent> {
  const spelled = asString(payload.hookEventName) ?? context.event;
  if (spelled === undefined) return { fault: 'has no "hookEventName"' };
  const name = grokEventNamed(spelled);
  if (!name) return { fault: `names an event that Grok does not have, ${JSON.stringify(spelled.slice(0, 60))}` };
  const cwd = resolve(context.cwd, asString(payload.cwd) ?? "");
  const body = bodyOf(name, payload, cwd);
  if ("tool" in body && !body.tool.name) return { fault: 'has no "toolName"' };
  const [turnId, transcript, type] = [payload.promptId, payload.transcriptPath, payload.subagentType].map(asString);
  const id = asString(payload.sessionId) ?? "";
  const subagent = type && name !== "SubagentStart" ? { id, type } : undefined;
  const session = {
    id,
    cwd,
    roots: [resolve(cwd, asString(payload.workspaceRoot) ?? "")],
    turnId,
    permissionMode: permissionModeIn(payload.permissionMode),
    model: asString(payload.modelId),
    transcripts: transcript ? { grok: transcript } : undefined,
    subagent,
  };
  // Only a prompt that the user typed can be refused.
  const observeOnly = name === "UserPromptSubmit" && (!!subagent || !!turnId?.startsWith("task-completed-"));
  return { value: { ...body, session, observeOnly, origin: { format: "grok", event: name, payload } } };
}
