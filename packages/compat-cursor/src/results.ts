import {
  type Action,
  asNumber,
  asObject,
  asString,
  type EventContext,
  type Json,
  parseJson,
  resultText,
  type ToolCall,
  type ToolResult,
  textOfContent,
} from "@crosshook/core/adapter";

/** Reads a `tool_output`. For most tools it holds only a summary, and not what the model reads. */
export function decodeResult(call: ToolCall, output: Json | undefined): ToolResult {
  const raw = typeof output === "string" ? (parseJson(output) ?? output) : output;
  const kind = call.actions[0]?.kind;
  if (kind === "shell")
    return { text: asString(asObject(raw).output), exitCode: asNumber(asObject(raw).exitCode), raw };
  return {
    text:
      kind === "mcp" || kind === "other" || kind === "subagent" || kind === "webSearch"
        ? textOfContent(raw)
        : undefined,
    raw,
  };
}

function outputOf(tool: string, action: Action, result: ToolResult, context: EventContext): Json {
  const text = () => resultText(action, result, context);
  const file_path = ("path" in action && action.path) || context.event.session.cwd;
  if (action.kind === "mcp") return { content: [{ type: "text", text: text() }], isError: false };
  if (action.kind === "fetch") return { url: action.url, status_code: 0, content_length: text().length };
  if (action.kind === "other") return result.raw ?? text();
  switch (tool) {
    case "Shell":
      return { output: text(), exitCode: result.exitCode ?? 0 };
    case "Read":
      return { file_path, content_length: text().length };
    case "Delete":
      return { file_path, deleted: true };
    case "Grep":
      return { pattern: action.kind === "search" ? action.pattern : "", success: true };
    case "Write":
    case "List":
      return { file_path, success: true };
    default:
      return { output: text() };
  }
}

/** Another host's result as a `tool_output`, which is JSON in a string. */
export function encodeOutput(tool: string, action: Action, result: ToolResult, context: EventContext): string {
  return JSON.stringify(outputOf(tool, action, result, context));
}
