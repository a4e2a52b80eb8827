import {
  type Action,
  asNumber,
  asObject,
  asString,
  type EventContext,
  isObject,
  type Json,
  type JsonObject,
  type JsonPath,
  lookUp,
  resultText,
  type ToolResult,
  valueAt,
} from "../adapter.ts";

/** Where the text that the model reads lies in each type of result. The first place that exists holds it. */
const TEXT_PLACES: Readonly<Record<string, readonly JsonPath[]>> = {
  Bash: [["output_for_prompt"]],
  ReadFile: [["FileContent", "content"], ["FileNotFound"]],
  SearchReplace: [["EditsApplied", "tool_output_for_prompt"]],
  ListDir: [["Content", "content"]],
  GrepSearch: [["stdout"]],
  MCP: [["output", "OkayOutput"]],
  SubagentCompleted: [["output"]],
  SearchTool: [["content"]],
  Todo: [["TodosUpdated", "summary_for_prompt"]],
};

/** Keys that Grok's own results have and a replacement may leave out. */
const OPTIONAL_KEYS = new Set(["was_bare_echo", "description"]);

const EXIT_LINE = /^exit: -?\d+.*\n?/;

/** A list of bytes takes forty times their room. The same text stands whole in the field that the model reads. */
const MOST_BYTES = 1024 * 1024;

function bytesOf(text: string, most = Number.POSITIVE_INFINITY): number[] {
  return [...Buffer.from(text.slice(0, most))];
}

function placeOf(raw: JsonObject): JsonPath | undefined {
  return lookUp(TEXT_PLACES, String(asString(raw.type)))?.find((path) => valueAt(raw, path) !== undefined);
}

/** The text of a result, without the exit line and the line numbers that Grok adds. */
export function textOfResult(raw: JsonObject): string | undefined {
  const place = placeOf(raw);
  const found = place && valueAt(raw, place);
  if (Array.isArray(found)) return Buffer.from(found.filter((byte) => typeof byte === "number")).toString();
  if (raw.type === "Bash") return asString(found)?.replace(EXIT_LINE, "");
  return raw.type === "ReadFile" ? asString(found)?.replace(/^ *\d+\u2192/gm, "") : asString(found);
}

export function decodeResult(raw: Json | undefined): ToolResult {
  if (!isObject(raw)) return { text: asString(raw), raw };
  const text = asString(asObject(raw.FileContent).raw_output) ?? textOfResult(raw) ?? JSON.stringify(raw);
  const exitCode = raw.type === "Bash" ? asNumber(raw.exit_code) : undefined;
  return { text, exitCode, created: raw.EditsApplied ? text.endsWith("has been created.") : undefined, raw };
}

/** A copy of a result in which the model reads `text`. It is `undefined` for a type whose text has no known place. */
export function withText(raw: JsonObject, text: string): JsonObject | undefined {
  const [outer, inner] = placeOf(raw) ?? [];
  if (outer === undefined) return undefined;
  if (raw.type === "GrepSearch") return { ...raw, stdout: bytesOf(text), file_matches: [] };
  if (raw.type === "Bash") {
    const exitLine = EXIT_LINE.exec(asString(raw.output_for_prompt) ?? "")?.[0] ?? "";
    return { ...raw, output: bytesOf(text, MOST_BYTES), output_for_prompt: exitLine + text };
  }
  if (inner === undefined) return { ...raw, [outer]: text };
  const body = asObject(raw[outer]);
  const copies = [inner, `${inner}_concise`, "raw_output"].filter((key) => key in body);
  return { ...raw, [outer]: { ...body, ...Object.fromEntries(copies.map((key) => [key, text])) } };
}

/** Whether a replacement is a complete result of the same type as the original. */
export function fitsResult(replacement: Json, original: JsonObject): replacement is JsonObject {
  if (!isObject(replacement) || replacement.type !== original.type) return false;
  if (placeOf(original) && textOfResult(replacement) === undefined) return false;
  const complete = (given: JsonObject, model: JsonObject): boolean =>
    Object.entries(model).every(
      ([key, value]) => value === null || OPTIONAL_KEYS.has(key) || key in given || /^[A-Z]/.test(key),
    );
  const variants = Object.keys(original).filter((key) => /^[A-Z]/.test(key) && key in replacement);
  return (
    complete(replacement, original) &&
    variants.every((key) => complete(asObject(replacement[key]), asObject(original[key])))
  );
}

function edited(path: string, oldText: string, newText: string, text: string): JsonObject {
  const change = { old_string: oldText, new_string: newText };
  const detail = { ...change, old_line: 1, new_line: 1, context_before: "", context_after: "", line_prefix: "" };
  const EditsApplied = {
    ...change,
    tool_output_for_prompt: text,
    tool_output_for_prompt_concise: text,
    absolute_path: path,
  };
  return { type: "SearchReplace", EditsApplied: { ...EditsApplied, edits: { details: [detail] } } };
}

/** Another host's result, in the shape of the Grok tool that the action is shown as. */
export function encodeResult(action: Action, result: ToolResult, durationMs: number, context: EventContext): Json {
  const text = resultText(action, result, context);
  const { cwd } = context.event.session;
  switch (action.kind) {
    case "shell": {
      const exit_code = result.exitCode ?? 0;
      return {
        type: "Bash",
        output: bytesOf(text, MOST_BYTES),
        output_for_prompt: `exit: ${exit_code}\n${text}`,
        exit_code,
        command: action.command,
        truncated: text.length > MOST_BYTES,
        signal: null,
        timed_out: false,
        description: action.description ?? "",
        current_dir: action.cwd ?? cwd,
        output_file: "",
        total_bytes: Buffer.byteLength(text),
      };
    }
    case "read": {
      let line = action.offset ?? 1;
      const content = text.replace(/^(?=[\s\S])/gm, () => `${line++}→`);
      const file = { content, content_concise: content, absolute_path: action.path, offset: action.offset ?? null };
      return { type: "ReadFile", FileContent: { ...file, raw_output: text, total_lines: text.split("\n").length } };
    }
    case "write":
      return edited(action.path, "", action.content, text);
    case "edit":
      return edited(action.path, action.oldText, action.newText, text);
    case "delete":
      return edited(action.path, "", "", text);
    case "list":
      return { type: "ListDir", Content: { content: text, absolute_root_path: action.path ?? cwd } };
    case "search":
      return { type: "GrepSearch", stdout: bytesOf(text), stderr: [], exit_code: 0, match_count: 0, file_matches: [] };
    case "mcp":
      return { type: "MCP", tool_name: action.tool, server_name: action.server, output: { OkayOutput: text } };
    case "subagent": {
      const ids = { subagent_id: "", subagent_type: action.type ?? "", resume_from_hint: "", worktree_path: null };
      return { type: "SubagentCompleted", output: text, ...ids, tool_calls: 0, turns: 0, duration_ms: durationMs };
    }
    default:
      return text;
  }
}
