import {
  type Action,
  type ActionOf,
  asObject,
  asWholeFileEdit,
  type EventContext,
  type HostTools,
  hostTools,
  isObject,
  type JsonObject,
  lookUp,
  type Result,
  type ShownTool,
  showAs,
  showWhole,
  type ToolRow,
  type ToolTable,
  wholeFileRow,
} from "../adapter.ts";

const READ: ToolRow = {
  kind: "read",
  fields: { target_file: "path", offset: "offset", limit: "limit" },
  required: ["target_file"],
};
const EDIT: ToolRow = {
  kind: "edit",
  fields: { file_path: "path", old_string: "oldText", new_string: "newText", replace_all: "replaceAll" },
  required: ["file_path", "old_string", "new_string"],
};
const GREP: ToolRow = {
  kind: "search",
  fields: { pattern: "pattern", path: "path", glob: "glob" },
  required: ["pattern"],
};

/** The first row of each kind is the tool that stands for it. */
export const GROK_TOOLS: ToolTable = {
  run_terminal_command: {
    kind: "shell",
    fields: { command: "command", description: "description", timeout: "timeoutMs", background: "background" },
    always: { description: "" },
    required: ["command", "description"],
  },
  monitor: {
    kind: "shell",
    fields: { command: "command", description: "description", timeout_ms: "timeoutMs" },
    required: ["command", "description"],
  },
  read_file: READ,
  hashline_read: READ,
  write: { kind: "write", fields: { file_path: "path", content: "content" }, required: ["file_path", "content"] },
  search_replace: EDIT,
  hashline_edit: { ...EDIT, required: ["file_path"] },
  list_dir: {
    kind: "list",
    fields: { target_directory: "path" },
    always: { target_directory: "." },
    required: ["target_directory"],
  },
  grep: GREP,
  hashline_grep: GREP,
  web_fetch: { kind: "fetch", fields: { url: "url" }, required: ["url"] },
  web_search: { kind: "webSearch", fields: { query: "query" }, required: ["query"] },
  spawn_subagent: {
    kind: "subagent",
    fields: { prompt: "prompt", description: "description", background: "background", model: "model" },
    always: { description: "", background: false },
    required: ["prompt", "description"],
  },
};

const EDIT_ALIASES = ["Edit", "Write", "MultiEdit", "NotebookEdit"];
const OUTPUT_ALIASES = ["TaskOutput", "BashOutput", "BashOutputTool", "AgentOutputTool"];
const KILL_ALIASES = ["TaskStop", "KillShell", "KillBash"];

/** Every built-in tool, with the other names by which a matcher selects it. */
export const GROK_ALIASES: Readonly<Record<string, readonly string[]>> = {
  run_terminal_command: ["Bash"],
  monitor: [],
  read_file: ["Read"],
  hashline_read: ["Read"],
  write: ["Write"],
  search_replace: EDIT_ALIASES,
  hashline_edit: EDIT_ALIASES,
  list_dir: ["Glob", "ListDir"],
  grep: ["Grep"],
  hashline_grep: ["Grep"],
  web_search: ["WebSearch"],
  web_fetch: ["WebFetch"],
  spawn_subagent: ["Task", "Agent"],
  todo_write: ["TodoWrite"],
  get_command_or_subagent_output: OUTPUT_ALIASES,
  get_terminal_command_output: OUTPUT_ALIASES,
  kill_command_or_subagent: KILL_ALIASES,
  kill_terminal_command: KILL_ALIASES,
  scheduler_create: ["CronCreate"],
  scheduler_delete: ["CronDelete"],
  scheduler_list: ["CronList"],
  search_tool: ["ToolSearch"],
  ask_user_question: ["AskUserQuestion"],
  enter_plan_mode: ["EnterPlanMode"],
  exit_plan_mode: ["ExitPlanMode"],
  lsp: ["LSP"],
  skill: ["Skill"],
  ListMcpResources: ["ListMcpResourcesTool"],
  workflow: [],
  send_feedback: [],
  image_gen: [],
  image_edit: [],
  image_to_video: [],
  reference_to_video: [],
};

export function toolSubjects(name: string): string[] {
  return [name, ...(lookUp(GROK_ALIASES, name) ?? [])];
}

export const isMcpName = (name: string): boolean => name.includes("__");

/** An MCP call's input is the dispatcher's: it names the tool, and holds the real arguments. */
function mcpArguments(name: string, input: JsonObject): Result<JsonObject> {
  if (input.tool_name !== name) return { fault: "a rewrite cannot change which tool runs" };
  return isObject(input.tool_input) ? { value: input.tool_input } : { fault: 'its "tool_input" is not an object' };
}

function showMcp({ server, tool, arguments: args }: ActionOf<"mcp">): ShownTool {
  const name = `${server}__${tool}`;
  return {
    name,
    input: () => ({ tool_name: name, tool_input: args }),
    changes(updated) {
      const { value, fault } = mcpArguments(name, updated);
      return value ? { value: { arguments: value } } : { fault };
    },
  };
}

const TOOL_FOR_KIND = new Map(
  Object.entries(GROK_TOOLS)
    .toReversed()
    .map(([name, { kind }]) => [kind, name]),
);

/** The Grok tools that an action can be shown as, the nearest first. */
export function showAction(action: Action, context: EventContext): ShownTool[] {
  const show = (name: string, fields: () => object, disguised = false) =>
    showAs(name, GROK_TOOLS[name] as ToolRow, fields, context.event.session.cwd, disguised);
  if (action.kind === "mcp") return [showMcp(action)];
  if (action.kind === "other") return [showWhole(action.name, "input", action.input)];
  if (action.kind === "write" || action.kind === "delete") {
    const write = show("write", () => ({ content: "", ...action }), action.kind === "delete");
    const asEdit = asWholeFileEdit(action, context);
    if (!asEdit) return [write];
    return [write, showAs("search_replace", wholeFileRow(EDIT), asEdit, context.event.session.cwd, true)];
  }
  const name = TOOL_FOR_KIND.get(action.kind);
  return name ? [show(name, () => action)] : [];
}

const tableTools = hostTools(
  (name) => lookUp(GROK_TOOLS, name),
  (name, input) => {
    if (!isMcpName(name)) return undefined;
    const at = name.indexOf("__");
    return [
      { kind: "mcp", server: name.slice(0, at), tool: name.slice(at + 2), arguments: asObject(input.tool_input) },
    ];
  },
);

export const grokTools: HostTools = {
  actions: tableTools.actions,
  apply(call, index, changes) {
    if (!isMcpName(call.name)) return tableTools.apply(call, index, changes);
    return { value: { ...call.input, tool_input: changes.arguments ?? call.input.tool_input } };
  },
  check: (call, input) => (isMcpName(call.name) ? mcpArguments(call.name, input).fault : tableTools.check(call, input)),
};
