import {
  type Action,
  contentAfter,
  type EventContext,
  type HostTools,
  hostTools,
  lookUp,
  type ShownTool,
  showAs,
  showWhole,
  type ToolRow,
  type ToolTable,
} from "@crosshook/core/adapter";
import { AGENT_TYPES } from "./events.ts";

const FETCH: ToolRow = { kind: "fetch", fields: { url: "url" }, required: ["url"] };
const onFile = (kind: ToolRow["kind"], more?: ToolRow["fields"]): ToolRow => ({
  kind,
  fields: { file_path: "path", ...more },
  required: ["file_path"],
});

export const CURSOR_TOOLS: ToolTable = {
  Shell: { kind: "shell", fields: { command: "command", cwd: "cwd", timeout: "timeoutMs" }, required: ["command"] },
  Read: onFile("read"),
  Write: onFile("write", { content: "content" }),
  Delete: onFile("delete"),
  Grep: { kind: "search", fields: { pattern: "pattern", file_path: "path", glob: "glob" }, always: { pattern: "" } },
  List: { ...onFile("list"), always: { ignore: [] } },
  Fetch: FETCH,
  WebFetch: FETCH,
  WebSearch: { kind: "webSearch", fields: { query: "query" } },
  Task: {
    kind: "subagent",
    fields: {
      description: "description",
      prompt: "prompt",
      subagent_type: "type",
      model: "model",
      run_in_background: "background",
    },
    always: { description: "", subagent_type: "" },
    spellings: { type: AGENT_TYPES },
  },
};

/** The keys that `updated_input` can change. For a tool that is not listed, that is any key. */
export const REWRITABLE: Readonly<Record<string, readonly string[]>> = {
  Shell: ["command", "cwd", "timeout"],
  Read: ["file_path"],
  Write: ["file_path"],
  Delete: ["file_path"],
  Grep: ["pattern", "file_path"],
  List: ["file_path"],
  Fetch: ["url"],
  ReadLints: ["file_path"],
  ListMcpResources: ["server"],
  FetchMcpResource: ["server", "uri", "download_path"],
  WriteShellStdin: [],
  ComputerUse: [],
  RecordScreen: [],
};

export const MCP_PREFIX = "MCP:";

/** The Cursor tools that an action can be shown as, the nearest first. */
export function showAction(action: Action, context: EventContext): ShownTool[] {
  const { cwd } = context.event.session;
  const show = (name: string, fields: () => object = () => action) =>
    showAs(name, CURSOR_TOOLS[name] as ToolRow, fields, cwd);
  switch (action.kind) {
    case "shell":
      return [show("Shell", () => ({ ...action, cwd: action.cwd ?? cwd }))];
    case "read":
      return [show("Read")];
    case "write":
      return [show("Write")];
    case "edit":
      return [show("Write", () => ({ path: action.path, content: contentAfter(action, context) }))];
    case "delete":
      return [show("Delete")];
    case "search":
      return [show("Grep")];
    case "list": {
      const list = show("List", () => ({ path: action.path ?? cwd }));
      // Cursor's search for file names is a Grep with no pattern.
      return action.glob ? [show("Grep"), list] : [list];
    }
    case "fetch":
      return [show("Fetch"), show("WebFetch")];
    case "webSearch":
      return [show("WebSearch")];
    case "subagent":
      return [show("Task")];
    case "mcp":
      return [showWhole(MCP_PREFIX + action.tool, "arguments", action.arguments)];
    case "other":
      return [showWhole(action.name, "input", action.input)];
    default:
      return [];
  }
}

export const cursorTools: HostTools = hostTools(
  (name) => lookUp(CURSOR_TOOLS, name),
  // The generic events do not name the server.
  (name, input) =>
    name.startsWith(MCP_PREFIX)
      ? [{ kind: "mcp", server: "", tool: name.slice(MCP_PREFIX.length), arguments: input }]
      : undefined,
);
