import {
  type Action,
  type ActionOf,
  asNumber,
  asString,
  asWholeFileEdit,
  type EventContext,
  type HostTools,
  hostTools,
  type JsonObject,
  lookUp,
  type ShownTool,
  showAs,
  showWhole,
  startOf,
  type ToolRow,
  type ToolTable,
  toAction,
  wholeFileRow,
} from "@crosshook/core/adapter";
import { AGENT_TYPES } from "./events.ts";
import { changeFetch, fetchActions, showFetch } from "./fetch.ts";

const READ: ToolRow = {
  kind: "read",
  fields: { file_path: "path", start_line: "offset", end_line: "limit" },
  required: ["file_path"],
};
const REPLACE: ToolRow = {
  kind: "edit",
  fields: { file_path: "path", old_string: "oldText", new_string: "newText", allow_multiple: "replaceAll" },
  always: { instruction: "" },
  required: ["file_path", "instruction", "old_string", "new_string"],
};
/** An instruction only describes the edit, so a hook may reword it under a host that has none. */
const SHOWN_REPLACE: ToolRow = { ...REPLACE, fields: { ...REPLACE.fields, instruction: "description" } };
const GREP: ToolRow = {
  kind: "search",
  fields: { pattern: "pattern", dir_path: "path", include_pattern: "glob" },
  required: ["pattern"],
};

export const GEMINI_TOOLS: ToolTable = {
  run_shell_command: {
    kind: "shell",
    fields: { command: "command", description: "description", dir_path: "cwd", is_background: "background" },
    required: ["command"],
  },
  write_file: { kind: "write", fields: { file_path: "path", content: "content" }, required: ["file_path", "content"] },
  replace: REPLACE,
  read_file: READ,
  glob: {
    kind: "list",
    fields: { pattern: "glob", dir_path: "path" },
    always: { pattern: "*" },
    required: ["pattern"],
  },
  grep_search: GREP,
  search_file_content: GREP,
  list_directory: { kind: "list", fields: { dir_path: "path" }, always: { dir_path: "." }, required: ["dir_path"] },
  web_fetch: { kind: "fetch", fields: { prompt: "prompt" }, required: ["prompt"] },
  google_web_search: { kind: "webSearch", fields: { query: "query" }, required: ["query"] },
  invoke_agent: {
    kind: "subagent",
    fields: { agent_name: "type", prompt: "prompt" },
    always: { agent_name: "" },
    required: ["agent_name", "prompt"],
    spellings: { type: AGENT_TYPES },
  },
};

const SHOWN_AS = { search: "grep_search", webSearch: "google_web_search", subagent: "invoke_agent" };

/** `read_file` names its last line where an action counts lines. This turns `end_line` into a count (-1) or back (1). */
function shiftEnd(input: JsonObject, direction: 1 | -1): JsonObject {
  const end = asNumber(input.end_line);
  const skipped = Math.max(0, (asNumber(input.start_line) ?? 1) - 1);
  return end === undefined ? input : { ...input, end_line: end + direction * skipped };
}

function showRead(action: ActionOf<"read">, cwd: string): ShownTool {
  const { name, input, changes } = showAs("read_file", READ, () => action, cwd);
  return {
    name,
    input: () => shiftEnd(input(), 1),
    changes: changes && ((updated) => changes(shiftEnd(updated, -1))),
  };
}

/** The Gemini tools that an action can be shown as, the nearest first. */
export function showAction(action: Action, context: EventContext): ShownTool[] {
  const { session } = context.event;
  const cwd = startOf(session);
  const show = (name: string, fields: object = action, disguised = false) =>
    showAs(name, GEMINI_TOOLS[name] as ToolRow, () => fields, cwd, disguised);
  switch (action.kind) {
    case "shell":
      // The host may have left the folder in which it started, as Gemini never does.
      return [show("run_shell_command", { ...action, cwd: [action.cwd ?? session.cwd].find((path) => path !== cwd) })];
    case "read":
      return [showRead(action, cwd)];
    case "edit":
      return [showAs("replace", SHOWN_REPLACE, () => action, cwd)];
    case "write":
    case "delete": {
      const write = show("write_file", { content: "", ...action }, action.kind === "delete");
      const asEdit = asWholeFileEdit(action, context);
      return asEdit ? [write, showAs("replace", wholeFileRow(SHOWN_REPLACE), asEdit, cwd, true)] : [write];
    }
    case "list":
      return (action.glob ? ["glob", "list_directory"] : ["list_directory", "glob"]).map((name) => show(name));
    case "fetch":
      return [showFetch(action)];
    case "mcp":
      return [
        showWhole(`mcp_${action.server}_${action.tool}`.replace(/[^\w.:-]/g, "_"), "arguments", action.arguments),
      ];
    case "other":
      // A tool that merely shares a name with one of Gemini's is not what a hook means by that name.
      return [showWhole(action.name, "input", action.input, Object.hasOwn(GEMINI_TOOLS, action.name))];
    default: {
      const name = lookUp(SHOWN_AS, action.kind);
      return name ? [show(name)] : [];
    }
  }
}

const byTable = hostTools(
  (name) => lookUp(GEMINI_TOOLS, name),
  (name, input, cwd) => {
    if (name === "read_file") return [toAction(READ, shiftEnd(input, -1), cwd)];
    if (name === "web_fetch") return fetchActions(asString(input.url ?? input.prompt) ?? "");
    // This is a guess, since a server's name may hold underscores. A payload's `mcp_context` corrects it.
    const [, server, tool] = /^mcp_([^_]*)_(.+)$/s.exec(name) ?? [];
    return server !== undefined && tool ? [{ kind: "mcp", server, tool, arguments: input }] : undefined;
  },
);

export const geminiTools: HostTools = {
  ...byTable,
  apply(call, actionIndex, changes) {
    if (call.name === "web_fetch") return changeFetch(call, actionIndex, changes);
    if (call.name !== "read_file") return byTable.apply(call, actionIndex, changes);
    const applied = byTable.apply({ ...call, input: shiftEnd(call.input, -1) }, actionIndex, changes);
    return applied.value ? { value: shiftEnd(applied.value, 1) } : applied;
  },
};
