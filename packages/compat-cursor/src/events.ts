import { lookUp } from "@crosshook/core/adapter";

export interface CursorEvent {
  /** A permission event: it can be refused, and output that is no valid answer refuses it. */
  gate?: boolean;
  /** What a matcher tests: a field of the payload, or a fixed word. */
  match?: { field: string; prefix?: string } | { word: string };
  /** The answer fields that it knows. */
  fields?: readonly string[];
  /** Claude's name for it, where Claude-style answers are understood. */
  claudeName?: string;
}

const MESSAGES = ["permission", "user_message", "agent_message"];
const GATE = { gate: true, fields: MESSAGES };
const TOOL = { field: "tool_name" };
const COMMAND = { field: "command" };
const MCP = { field: "tool_name", prefix: "MCP:" };
const SUBAGENT = { field: "subagent_type" };

export const CURSOR_EVENTS: Readonly<Record<string, CursorEvent>> = {
  preToolUse: {
    gate: true,
    match: TOOL,
    fields: [...MESSAGES, "updated_input", "additional_context"],
    claudeName: "PreToolUse",
  },
  postToolUse: { match: TOOL, fields: ["additional_context", "updated_mcp_tool_output"], claudeName: "PostToolUse" },
  postToolUseFailure: { match: TOOL, fields: ["additional_context"] },
  beforeShellExecution: { ...GATE, match: COMMAND },
  afterShellExecution: { match: COMMAND },
  beforeMCPExecution: { ...GATE, match: MCP },
  afterMCPExecution: { match: MCP },
  beforeReadFile: { ...GATE, match: { word: "Read" } },
  afterFileEdit: { match: { word: "Write" } },
  beforeSubmitPrompt: {
    match: { word: "UserPromptSubmit" },
    fields: ["continue", "user_message", "additional_context"],
    claudeName: "UserPromptSubmit",
  },
  stop: { match: { word: "Stop" }, fields: ["followup_message"], claudeName: "Stop" },
  subagentStart: { ...GATE, match: SUBAGENT },
  subagentStop: { match: SUBAGENT, fields: ["followup_message"], claudeName: "SubagentStop" },
  sessionStart: { fields: ["additional_context", "env"], claudeName: "SessionStart" },
  sessionEnd: {},
  preCompact: { fields: ["user_message"] },
  afterAgentResponse: { match: { word: "AgentResponse" } },
  afterAgentThought: { match: { word: "AgentThought" } },
  beforeTabFileRead: { ...GATE, match: { word: "TabRead" } },
  afterTabFileEdit: { match: { word: "TabWrite" } },
  workspaceOpen: { fields: ["pluginPaths"] },
};

export function rulesFor(event: string): CursorEvent {
  return lookUp(CURSOR_EVENTS, event) ?? {};
}

export const isStop = (event: string): boolean => event === "stop" || event === "subagentStop";

export const canRefuse = (event: string): boolean => rulesFor(event).gate || event === "beforeSubmitPrompt";

/** Cursor's spellings of the built-in subagent types that differ from the neutral ones. */
export const AGENT_TYPES: Readonly<Record<string, string>> = { "general-purpose": "generalPurpose" };

/** Cursor drops a tool event's context once all hooks together have given more characters than this. */
export const CONTEXT_LIMIT = 10_000;
