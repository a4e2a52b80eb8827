import type { RunResult, Session } from "../host.ts";

/** Shell and file steps are really done. Searches, listings and fetches only raise their hooks. */
export type ToolStep =
  | { shell: string; cwd?: string; timeout?: number; approve?: boolean }
  | { read: string }
  | { write: string; content: string }
  | { delete: string }
  | { list: string }
  | { grep: string; path?: string }
  | { fetch: string }
  /** A stand-in for the server answers with `result`. */
  | { mcp: { server: string; tool: string; input?: object; result?: string; url?: string } };

/** Any event, with its payload's fields in snake_case. */
export interface EventStep {
  event: string;
  payload?: Record<string, unknown>;
}

/** `only` names the one event of the step that is to fire. */
export type CursorStep = (ToolStep | EventStep) & { only?: string };

/** The answers of an event's hooks, merged. */
export interface Answer {
  permission?: string;
  continue?: boolean;
  user_message?: string;
  additional_context?: string;
  followup_message?: string;
  env?: Record<string, string>;
}

export interface CursorResult {
  step: CursorStep;
  /** The tool was reached, or what the event guards may go ahead. */
  ran: boolean;
  asked: boolean;
  /** The tool's input after any rewrite, in the shape that hooks see. */
  input?: object;
  /** The tool's result or its refusal, and added context. */
  toModel: string[];
  fired: { event: string; answer?: Answer }[];
}

export interface CursorJob extends Pick<Session, "prompt" | "trusted" | "permissions"> {
  sdkDir: string;
  workspace: string;
  steps: (CursorStep | { text: string })[];
}

export type CursorReport = Pick<RunResult, "modelSaw" | "userSaw" | "turns" | "asked" | "requestTimes" | "played">;
