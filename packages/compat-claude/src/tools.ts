import { resolve } from "node:path";
import {
  type Action,
  asString,
  asWholeFileEdit,
  changesIn,
  type EventContext,
  editAction,
  type HostTools,
  hostTools,
  type JsonObject,
  lookUp,
  mcpActions,
  type Replacement,
  replacementsIn,
  type ShownTool,
  showAs,
  showWhole,
  type ToolRow,
  type ToolTable,
  wholeFileRow,
} from "@crosshook/core/adapter";
import { AGENT_TYPES } from "./events.ts";

const BASH: ToolRow = {
  kind: "shell",
  fields: { command: "command", description: "description", timeout: "timeoutMs", run_in_background: "background" },
  required: ["command"],
};
const EDIT: ToolRow = {
  kind: "edit",
  fields: { file_path: "path", old_string: "oldText", new_string: "newText", replace_all: "replaceAll" },
  always: { replace_all: false },
  required: ["file_path", "old_string", "new_string"],
};
const MULTI_EDIT: ToolRow = { kind: "edit", fields: { file_path: "path" }, required: ["file_path", "edits"] };
const AGENT: ToolRow = {
  kind: "subagent",
  fields: {
    description: "description",
    prompt: "prompt",
    subagent_type: "type",
    model: "model",
    run_in_background: "background",
  },
  always: { description: "" },
  required: ["description", "prompt"],
  spellings: { type: AGENT_TYPES },
};

export const CLAUDE_TOOLS: ToolTable = {
  Bash: BASH,
  PowerShell: BASH,
  Monitor: { kind: "shell", fields: { command: "command", description: "description", timeout_ms: "timeoutMs" } },
  Read: { kind: "read", fields: { file_path: "path", offset: "offset", limit: "limit" }, required: ["file_path"] },
  Write: { kind: "write", fields: { file_path: "path", content: "content" }, required: ["file_path", "content"] },
  Edit: EDIT,
  MultiEdit: MULTI_EDIT,
  NotebookEdit: {
    kind: "edit",
    fields: { notebook_path: "path", new_source: "newText" },
    required: ["notebook_path", "new_source"],
  },
  Grep: { kind: "search", fields: { pattern: "pattern", path: "path", glob: "glob" }, required: ["pattern"] },
  Glob: { kind: "list", fields: { pattern: "glob", path: "path" }, always: { pattern: "*" }, required: ["pattern"] },
  LS: { kind: "list", fields: { path: "path" }, always: { path: "." }, required: ["path"] },
  WebFetch: {
    kind: "fetch",
    fields: { url: "url", prompt: "prompt" },
    always: { prompt: "" },
    required: ["url", "prompt"],
  },
  WebSearch: { kind: "webSearch", fields: { query: "query" }, required: ["query"] },
  Agent: AGENT,
  Task: AGENT,
};

/** The tools that stand for each of the simpler kinds of action, the nearest first. */
const SHOWN_AS: Readonly<Record<string, readonly string[]>> = {
  shell: ["Bash"],
  read: ["Read"],
  search: ["Grep"],
  list: ["Glob", "LS"],
  fetch: ["WebFetch"],
  webSearch: ["WebSearch"],
  subagent: ["Agent"],
};

export const isMcpName = (name: string): boolean => name.startsWith("mcp__");

/** `Task` is the old name of `Agent`, and still selects it. */
export function toolSubjects(name: string): string[] {
  return name === "Agent" ? [name, "Task"] : [name];
}

function showMultiEdit(
  fields: () => Replacement & { path: string; edits?: readonly Replacement[] },
  cwd: string,
  disguised: boolean,
): ShownTool {
  const input = (): JsonObject => {
    const { path, edits, oldText, newText } = fields();
    const all = (edits ?? [{ oldText, newText }]).map((edit) => ({
      old_string: edit.oldText,
      new_string: edit.newText,
    }));
    return { file_path: path, edits: all };
  };
  return { name: "MultiEdit", input, disguised, changes: (updated) => changesIn(MULTI_EDIT, input(), updated, cwd) };
}

/** The Claude tools that an action can be shown as, the nearest first. */
export function showAction(action: Action, context: EventContext): ShownTool[] {
  const { cwd } = context.event.session;
  const show = (name: string, fields: () => object = () => action, disguised = false) =>
    showAs(name, CLAUDE_TOOLS[name] as ToolRow, fields, cwd, disguised);
  switch (action.kind) {
    case "mcp":
      return [showWhole(`mcp__${action.server}__${action.tool}`, "arguments", action.arguments)];
    case "other":
      // A tool that merely shares a name with one of Claude's is not what a hook approves under that name.
      return [showWhole(action.name, "input", action.input, Object.hasOwn(CLAUDE_TOOLS, action.name))];
    case "edit":
      return [show("Edit"), showMultiEdit(() => action, cwd, false)];
    case "write":
    case "delete": {
      const write = show("Write", () => ({ content: "", ...action }), action.kind === "delete");
      const asEdit = asWholeFileEdit(action, context);
      return asEdit
        ? [write, showAs("Edit", wholeFileRow(EDIT), asEdit, cwd, true), showMultiEdit(asEdit, cwd, true)]
        : [write];
    }
    default:
      return (lookUp(SHOWN_AS, action.kind) ?? []).map((name) => show(name));
  }
}

export const claudeTools: HostTools = hostTools(
  (name) => lookUp(CLAUDE_TOOLS, name),
  (name, input, cwd) => {
    if (name === "MultiEdit")
      return [editAction(resolve(cwd, asString(input.file_path) ?? ""), replacementsIn(input.edits))];
    return mcpActions(name, input);
  },
);
