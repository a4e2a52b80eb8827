import { type EventRules, lookUp } from "@crosshook/core/adapter";

export interface ClaudeEvent extends EventRules {
  /** The payload field that matchers test. Without one, they are ignored. */
  matchOn?: string;
  /** It is about a tool call, so `if` applies. */
  tool?: boolean;
  /** `continue: false` ends the turn. */
  stops?: boolean;
  /** It takes `additionalContext`, and with `"stdout"` plain output as well. */
  context?: true | "stdout";
  /** Its other fields in `hookSpecificOutput`. With neither these nor context, that object is invalid. */
  specific?: readonly string[];
  /** `onFailure: "block"` does nothing here. */
  failsOpen?: boolean;
  /** The default is 600. */
  timeoutS?: number;
  envFile?: boolean;
  /** `prompt` and `agent` handlers are allowed. */
  asksModel?: boolean;
}

const TOOL = { matchOn: "tool_name", tool: true, asksModel: true } as const;
const GATE = { refusal: "block", stops: true, asksModel: true } as const;
const SILENT = { refusal: "block", silent: true } as const;
const PERMISSION = ["permissionDecision", "permissionDecisionReason"];
const ELICITATION = { ...SILENT, matchOn: "mcp_server_name", specific: ["action", "content"] } as const;

export const CLAUDE_EVENTS: Readonly<Record<string, ClaudeEvent>> = {
  PreToolUse: { ...TOOL, refusal: "deny", stops: true, context: true, specific: [...PERMISSION, "updatedInput"] },
  PermissionRequest: { ...TOOL, refusal: "deny", specific: ["decision"] },
  PermissionDenied: { ...TOOL, specific: ["retry"] },
  PostToolUse: {
    ...TOOL,
    ...GATE,
    context: true,
    specific: ["updatedToolOutput", "updatedMCPToolOutput", "classifierContext"],
  },
  PostToolUseFailure: { ...TOOL, refusal: "block", context: true },
  PostToolBatch: { ...GATE, context: true },
  PreSkillShellCommand: { matchOn: "tool_name", refusal: "deny", specific: [...PERMISSION, "updatedInput"] },
  UserPromptSubmit: {
    ...GATE,
    silent: true,
    context: "stdout",
    specific: ["sessionTitle", "suppressOriginalPrompt"],
    timeoutS: 30,
  },
  UserPromptExpansion: {
    ...GATE,
    silent: true,
    matchOn: "command_name",
    context: "stdout",
    specific: ["suppressOriginalPrompt"],
  },
  Stop: { ...GATE, context: true, failsOpen: true },
  StopFailure: { matchOn: "error" },
  Interrupt: {},
  SubagentStart: { matchOn: "agent_type", context: true },
  SubagentStop: { ...GATE, matchOn: "agent_type", context: true, failsOpen: true },
  MessageDisplay: { specific: ["displayContent"], timeoutS: 10 },
  TaskCreated: GATE,
  TaskCompleted: { ...GATE, failsOpen: true },
  TeammateIdle: { ...GATE, failsOpen: true },
  SessionStart: {
    matchOn: "source",
    context: "stdout",
    specific: ["initialUserMessage", "sessionTitle", "watchPaths", "reloadSkills"],
    envFile: true,
  },
  Setup: { matchOn: "trigger", context: true, envFile: true },
  SessionEnd: { matchOn: "reason", timeoutS: 1.5 },
  PreCompact: { ...SILENT, matchOn: "trigger" },
  PostCompact: { matchOn: "trigger" },
  Notification: { matchOn: "notification_type", context: true },
  InstructionsLoaded: { matchOn: "load_reason" },
  ConfigChange: { ...SILENT, matchOn: "source" },
  CwdChanged: { specific: ["watchPaths"], envFile: true },
  FileChanged: { matchOn: "file_path", specific: ["watchPaths"], envFile: true },
  DirectoryAdded: { matchOn: "source" },
  WorktreeCreate: { ...SILENT, specific: ["worktreePath"] },
  WorktreeRemove: {},
  PreModelSwitch: { refusal: "deny", silent: true, specific: PERMISSION },
  PostModelSwitch: { context: true },
  Elicitation: ELICITATION,
  ElicitationResult: ELICITATION,
};

export function rulesFor(event: string): ClaudeEvent {
  return lookUp(CLAUDE_EVENTS, event) ?? {};
}

/** Claude's spellings of the built-in subagent types that differ from the neutral ones. */
export const AGENT_TYPES: Readonly<Record<string, string>> = { explore: "Explore", plan: "Plan" };
