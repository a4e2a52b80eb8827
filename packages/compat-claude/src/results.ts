import {
  type Action,
  asObject,
  asString,
  asStrings,
  type EventContext,
  isObject,
  type Json,
  type JsonObject,
  lookUp,
  resultText,
  type ShownTool,
  type ToolEnding,
  type ToolResult,
  textOfContent,
} from "@crosshook/core/adapter";
import { isMcpName } from "./tools.ts";

interface ResponseShape {
  /** The keys without which Claude does not take a replacement, with their JSON types. */
  needs: Readonly<Record<string, string>>;
  /** The text that the model reads, and the fields that make it read another. */
  text?(response: JsonObject): string | undefined;
  withText?(text: string, response: JsonObject): JsonObject;
}

const linesOf = (text: string) => text.split("\n").filter(Boolean);
const blocksOf = (text: string) => [{ type: "text", text }];

const SHELL: ResponseShape = {
  needs: { stdout: "string", stderr: "string", interrupted: "boolean" },
  text: ({ stdout, stderr }) => [asString(stdout), asString(stderr)].filter(Boolean).join("\n"),
  withText: (stdout) => ({ stdout, stderr: "" }),
};
const AGENT: ResponseShape = {
  needs: { status: "string" },
  text: ({ content }) => textOfContent(content),
  withText: (text) => ({ content: blocksOf(text) }),
};

const SHAPES: Readonly<Record<string, ResponseShape>> = {
  Bash: SHELL,
  PowerShell: SHELL,
  Read: {
    needs: { type: "string", file: "object" },
    text: ({ file }) => asString(asObject(file).content),
    withText(content, { file }) {
      const numLines = content.split("\n").length;
      const { filePath = "", startLine = 1, totalLines = numLines } = asObject(file);
      return { type: "text", file: { filePath, content, numLines, startLine, totalLines } };
    },
  },
  Write: { needs: { type: "string", filePath: "string", content: "string", structuredPatch: "object" } },
  Edit: { needs: { filePath: "string", oldString: "string", newString: "string", structuredPatch: "object" } },
  Glob: {
    needs: { filenames: "object", numFiles: "number", truncated: "boolean", durationMs: "number" },
    text: ({ filenames }) => asStrings(filenames).join("\n"),
    withText: (text) => ({ filenames: linesOf(text), numFiles: linesOf(text).length }),
  },
  Grep: {
    needs: { filenames: "object", numFiles: "number" },
    text: ({ content, filenames }) => asString(content) ?? asStrings(filenames).join("\n"),
    withText: (content) => ({
      mode: "content",
      numFiles: 0,
      filenames: [],
      content,
      numLines: linesOf(content).length,
    }),
  },
  WebFetch: {
    needs: { result: "string", url: "string", code: "number" },
    text: ({ result }) => asString(result),
    withText: (result) => ({ result }),
  },
  WebSearch: {
    needs: { query: "string", results: "object" },
    text: ({ results }) =>
      Array.isArray(results) ? results.map((item) => asString(item) ?? JSON.stringify(item)).join("\n") : undefined,
    withText: (text) => ({ results: [text] }),
  },
  Agent: AGENT,
  Task: AGENT,
};

/** The text of a tool's response. It is `undefined` where Claude words that itself, as after an edit. */
export function textOfResponse(tool: string, response: Json | undefined): string | undefined {
  const shape = lookUp(SHAPES, tool);
  return shape && isObject(response) ? shape.text?.(response) : textOfContent(response);
}

export function decodeResult(tool: string, raw: Json | undefined): ToolResult {
  return {
    text: textOfResponse(tool, raw),
    created: tool === "Write" ? asObject(raw).type === "create" : undefined,
    raw,
  };
}

/** Whether Claude would take this as the tool's response. */
export function fitsResponse(tool: string, replacement: Json, original: Json | undefined): boolean {
  if (isMcpName(tool)) return true;
  const shape = lookUp(SHAPES, tool);
  if (!shape) return typeof replacement === typeof original;
  return isObject(replacement) && Object.entries(shape.needs).every(([key, type]) => typeof replacement[key] === type);
}

/** A copy of a response in which the model reads `text`, or `undefined` if this tool's has no place for it. */
export function withText(tool: string, response: Json | undefined, text: string): Json | undefined {
  if (isMcpName(tool)) return blocksOf(text);
  const changed = lookUp(SHAPES, tool)?.withText?.(text, asObject(response));
  return changed && { ...asObject(response), ...changed };
}

function responseBase(tool: string, input: JsonObject, result: ToolResult, durationMs: number): JsonObject {
  const { file_path: filePath } = input;
  const unchanged = { structuredPatch: [], userModified: false };
  switch (tool) {
    case "Bash":
      return { stdout: "", stderr: "", interrupted: false, isImage: false, noOutputExpected: false };
    case "Read":
      return { file: { filePath, startLine: input.offset ?? 1 } };
    case "Write":
      return {
        type: result.created === false ? "update" : "create",
        filePath,
        content: input.content,
        originalFile: null,
        ...unchanged,
      };
    case "Edit":
      return {
        filePath,
        oldString: input.old_string,
        newString: input.new_string,
        originalFile: "",
        ...unchanged,
        replaceAll: input.replace_all,
      };
    case "MultiEdit":
      return { filePath, edits: input.edits, ...unchanged };
    case "Glob":
      return { durationMs, truncated: false, totalMatches: linesOf(result.text ?? "").length, countIsComplete: true };
    case "Grep":
      return { totalLines: linesOf(result.text ?? "").length };
    case "WebFetch":
      return { url: input.url, code: 0, codeText: "", bytes: Buffer.byteLength(result.text ?? ""), durationMs };
    case "WebSearch":
      return { query: input.query, durationSeconds: durationMs / 1000 };
    default:
      return {
        status: "completed",
        prompt: input.prompt,
        agentId: "",
        agentType: input.subagent_type ?? "",
        totalDurationMs: durationMs,
      };
  }
}

/** Another host's result, in the shape of the Claude tool that the action is shown as. */
export function encodeResponse(
  tool: ShownTool,
  action: Action,
  { result, durationMs }: ToolEnding,
  context: EventContext,
): Json {
  const text = resultText(action, result, context);
  if (action.kind === "other") return result.raw ?? text;
  if (tool.name === "LS") return text;
  const base = responseBase(tool.name, tool.input(), result, Math.round(durationMs));
  return withText(tool.name, base, text) ?? base;
}
