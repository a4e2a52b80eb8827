import { basename } from "node:path";
import {
  type Action,
  asArray,
  asObject,
  asString,
  type Json,
  type JsonObject,
  type ToolEnding,
  type ToolResult,
} from "@crosshook/core/adapter";

const [OPEN, CLOSE] = ["<untrusted_context>\n", "\n</untrusted_context>"];
const wrapped = (text: string) => OPEN + text + CLOSE;
const unwrapped = (text: string) =>
  text.startsWith(OPEN) && text.endsWith(CLOSE) ? text.slice(OPEN.length, -CLOSE.length) : text;

/** The lines that Gemini puts after a command's output, last first. */
const SHELL_NOTES = ["Process Group PGID", "Background PIDs", "Signal", "Exit Code"];

function shellResult(report: string): ToolResult {
  let text = report;
  let exitCode = 0;
  for (const note of SHELL_NOTES) {
    const at = text.lastIndexOf("\n");
    if (!text.startsWith(`\n${note}: `, at)) continue;
    if (note === "Exit Code") exitCode = Number(text.slice(at + note.length + 2)) || 0;
    text = text.slice(0, at);
  }
  return { text: text === "Output: (empty)" ? "" : text.replace(/^Output: /, ""), exitCode };
}

export function decodeResult(tool: string, raw: Json | undefined): ToolResult {
  const { llmContent, returnDisplay } = asObject(raw);
  const parts = Array.isArray(llmContent) ? asArray(llmContent) : [llmContent];
  const text = parts
    .flatMap((part) => asString(part) ?? asString(asObject(part).text) ?? [])
    .map(unwrapped)
    .join("\n");
  if (tool === "run_shell_command") return { ...shellResult(text), raw };
  const { isNewFile } = asObject(returnDisplay);
  return { text, raw, created: typeof isNewFile === "boolean" ? isNewFile : undefined };
}

/** The `tool_response` of a call that is shown as this Gemini tool. `text` is its result's. */
export function encodeResponse(tool: string, action: Action, { result, error }: ToolEnding, text: string): JsonObject {
  const failure = error === undefined ? undefined : { message: error, type: "unknown" };
  if (action.kind === "mcp") return { llmContent: [{ text: wrapped(text) }], returnDisplay: text, error: failure };
  if (failure) return { llmContent: text, returnDisplay: text, error: failure };
  switch (tool) {
    case "run_shell_command": {
      const exit = result.exitCode ? `\nExit Code: ${result.exitCode}` : "";
      return { llmContent: wrapped(`Output: ${text.trimEnd() || "(empty)"}${exit}`), returnDisplay: text.trimEnd() };
    }
    case "write_file":
    case "replace": {
      const filePath = ("path" in action && action.path) || "";
      const newContent = action.kind === "write" ? action.content : undefined;
      const returnDisplay = { fileName: basename(filePath), filePath, newContent, isNewFile: result.created };
      return { llmContent: text, returnDisplay };
    }
    case "grep_search":
    case "list_directory":
      return { llmContent: text, returnDisplay: { summary: "" } };
    case "invoke_agent":
      return { llmContent: [{ text }], returnDisplay: { state: "completed", result: text } };
    default:
      return { llmContent: text, returnDisplay: "" };
  }
}
