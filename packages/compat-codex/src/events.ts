import { type EventRules, lookUp } from "@crosshook/core/adapter";

export interface CodexEvent extends Pick<EventRules, "refusal"> {
  /** The payload field that matchers test. Without one, they are ignored. */
  matchOn?: string;
  /** `continue: false` ends the turn. */
  stops?: boolean;
  /** It takes `additionalContext`, and with `"stdout"` plain output as well. */
  context?: true | "stdout";
  /** Its other fields in `hookSpecificOutput`. With neither these nor context, that object voids the answer. */
  specific?: readonly string[];
  /** Codex is shutting something down, so hooks get 1 second, or at most 3. */
  hurried?: boolean;
}

export const CODEX_EVENTS: Readonly<Record<string, CodexEvent>> = {
  SessionStart: { matchOn: "source", stops: true, context: "stdout" },
  UserPromptSubmit: { refusal: "block", stops: true, context: "stdout" },
  PreToolUse: {
    matchOn: "tool_name",
    refusal: "deny",
    context: true,
    specific: ["permissionDecision", "permissionDecisionReason", "updatedInput"],
  },
  PermissionRequest: { matchOn: "tool_name", refusal: "deny", specific: ["decision"] },
  PostToolUse: { matchOn: "tool_name", refusal: "block", context: true, specific: ["updatedMCPToolOutput"] },
  PreCompact: { matchOn: "trigger", stops: true },
  PostCompact: { matchOn: "trigger", stops: true },
  SubagentStart: { matchOn: "agent_type", context: "stdout" },
  SubagentStop: { matchOn: "agent_type", refusal: "block", stops: true },
  Stop: { refusal: "block", stops: true },
  Interrupt: { hurried: true },
  SessionEnd: { matchOn: "reason", hurried: true },
};

export function rulesFor(event: string): CodexEvent {
  return lookUp(CODEX_EVENTS, event) ?? {};
}

export const isStop = (event: string): boolean => event === "Stop" || event === "SubagentStop";

/** Codex's spellings of the built-in subagent types. */
export const AGENT_TYPES: Readonly<Record<string, string>> = { "general-purpose": "default", explore: "explorer" };
