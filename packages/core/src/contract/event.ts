import type { ToolCall, ToolResult } from "./action.ts";
import type { JsonObject } from "./json.ts";

export type PermissionMode = "default" | "plan" | "acceptEdits" | "auto" | "dontAsk" | "bypassPermissions";

export interface Subagent {
  id?: string;
  /** The session that started it, when the subagent has a session id of its own. */
  parentId?: string;
  /** The paths of its own transcript, by the format that can read each. */
  transcripts?: Readonly<Record<string, string>>;
  /** Built-in types are spelled `general-purpose`, `explore` and `plan`. */
  type: string;
}

export interface SessionInfo {
  id: string;
  /** The agent's working folder, which follows its `cd`. */
  cwd: string;
  /** The folders in which the session started. The project is found from these. */
  roots: readonly string[];
  turnId?: string;
  permissionMode?: PermissionMode;
  model?: string;
  /** Transcript paths, by the format that can read each. */
  transcripts?: Readonly<Record<string, string>>;
  /** Set on events inside a subagent. */
  subagent?: Subagent;
}

/** What a real agent sent. Hooks in its own format get this, untouched. */
export interface Origin {
  format: string;
  /** The agent's own name for the event. */
  event: string;
  payload: JsonObject;
  /** The payload's text, when that is one line: it keeps numbers that JavaScript would round. */
  text?: string;
}

export interface BackgroundTask {
  id: string;
  type: string;
  status: string;
  description?: string;
  command?: string;
  agentType?: string;
}

export interface SessionCron {
  id: string;
  schedule: string;
  recurring: boolean;
  prompt: string;
}

interface StopGate {
  /** How often hooks have already kept this turn going. */
  loopCount: number;
  lastMessage?: string;
  backgroundTasks?: readonly BackgroundTask[];
  sessionCrons?: readonly SessionCron[];
}

export interface EventRules {
  /** The decision that refuses this event. Absent when it cannot be refused. */
  refusal?: "deny" | "block";
  /** The refusal's reason is for the user, and nothing reaches the model. */
  silent?: boolean;
}

export type SessionSource = "startup" | "resume" | "clear" | "compact" | "fork";

/** The own fields of each event. */
export interface EventFields {
  SessionStart: { source: SessionSource };
  SessionEnd: { reason: string };
  UserPromptSubmit: { prompt: string };
  PreToolUse: { tool: ToolCall };
  PermissionRequest: { tool: ToolCall };
  PermissionDenied: { tool: ToolCall; reason?: string };
  PostToolUse: { tool: ToolCall; result: ToolResult; durationMs?: number };
  /** `exitCode` is set when the tool is a command that ran to its end; `error` is then its output. */
  PostToolUseFailure: { tool: ToolCall; error: string; exitCode?: number; interrupted?: boolean; durationMs?: number };
  Stop: StopGate;
  StopFailure: { error: string; details?: string; lastMessage?: string };
  StopCancelled: { reason: string; trigger?: string; details?: string; lastMessage?: string };
  SubagentStart: { subagent: Subagent; description?: string; prompt?: string };
  SubagentStop: StopGate & { subagent: Subagent };
  PreCompact: { trigger: "manual" | "auto"; instructions?: string };
  PostCompact: { trigger: "manual" | "auto"; summary?: string };
  Notification: { type: string; message?: string; title?: string; level?: string };
  /** An event that only the host's format has. It reaches that format's hooks alone. */
  Native: { rules: EventRules };
}

export type EventName = keyof EventFields;

/** An event without its session: what an adapter works out from the rest of a payload. */
export type EventBody<Name extends EventName = EventName> = {
  [N in Name]: { name: N } & EventFields[N];
}[Name];

export type HookEvent<Name extends EventName = EventName> = EventBody<Name> & {
  session: SessionInfo;
  origin?: Origin;
  /** Hooks run, but cannot refuse: a prompt that the user did not type, for one. */
  observeOnly?: boolean;
};

export const EVENTS: Readonly<Record<Exclude<EventName, "Native">, EventRules>> = {
  SessionStart: {},
  SessionEnd: {},
  UserPromptSubmit: { refusal: "block", silent: true },
  PreToolUse: { refusal: "deny" },
  PermissionRequest: { refusal: "deny" },
  PermissionDenied: {},
  PostToolUse: { refusal: "block" },
  PostToolUseFailure: { refusal: "block" },
  Stop: { refusal: "block" },
  StopFailure: {},
  StopCancelled: {},
  SubagentStart: { refusal: "deny" },
  SubagentStop: { refusal: "block" },
  PreCompact: { refusal: "block", silent: true },
  PostCompact: {},
  Notification: {},
};

export function rulesOf(event: EventBody): EventRules {
  return event.name === "Native" ? event.rules : EVENTS[event.name];
}
