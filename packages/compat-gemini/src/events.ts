import { type EventRules, lookUp } from "@crosshook/core/adapter";

export interface GeminiEvent extends EventRules {
  /** The payload field that matchers test. Without one, they are ignored. */
  matchOn?: string;
  /** It takes `additionalContext`. */
  context?: boolean;
  /** Its fields in `hookSpecificOutput` that have no neutral meaning. */
  extra?: readonly string[];
}

const SILENT = { refusal: "block", silent: true } as const;

/** `continue: false` ends the turn on exactly those events that can be refused. */
export const GEMINI_EVENTS: Readonly<Record<string, GeminiEvent>> = {
  SessionStart: { matchOn: "source", context: true },
  BeforeAgent: { ...SILENT, context: true },
  BeforeTool: { matchOn: "tool_name", refusal: "deny" },
  AfterTool: { matchOn: "tool_name", refusal: "block", context: true, extra: ["tailToolCallRequest"] },
  AfterAgent: { refusal: "block", extra: ["clearContext"] },
  Notification: {},
  PreCompress: { matchOn: "trigger" },
  SessionEnd: { matchOn: "reason" },
  BeforeModel: { ...SILENT, extra: ["llm_request", "llm_response"] },
  BeforeToolSelection: { extra: ["toolConfig"] },
  AfterModel: { ...SILENT, extra: ["llm_response"] },
};

export function rulesFor(event: string): GeminiEvent {
  return lookUp(GEMINI_EVENTS, event) ?? {};
}

export const END_REASONS: readonly string[] = ["exit", "clear", "logout", "prompt_input_exit", "other"];

/** Gemini's spellings of the built-in subagent types. */
export const AGENT_TYPES: Readonly<Record<string, string>> = {
  "general-purpose": "generalist",
  explore: "codebase_investigator",
};
