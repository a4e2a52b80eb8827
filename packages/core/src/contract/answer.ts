import type { Hook, Problem } from "./hook.ts";
import type { Json, JsonObject } from "./json.ts";

/** `allow` skips the host's permission prompt. "No objection" is `none`. */
export type Decision = "none" | "allow" | "ask" | "defer" | "deny" | "block" | "stop";

export interface ReplacedResult {
  /** What the model reads instead of the tool's result. */
  text: string;
  /** The same in the shape of the hook's own agent. */
  raw?: Json;
}

/** What one hook said. */
export interface Answer {
  decision?: Decision;
  reason?: string;
  context?: string;
  /** The whole new input, in the shape that the hook was shown. */
  updatedInput?: JsonObject;
  replacement?: ReplacedResult;
  userMessage?: string;
  /** Fields that only the hook's own agent understands, as the hook wrote them. */
  extra?: JsonObject;
  /** The hook failed, in this way. What else the answer holds still counts. */
  failure?: string;
  /** Something for the hook's author to mend, with the remedy. */
  warning?: string;
}

export interface Run {
  hook: Hook;
  /** The event that the hook was shown, as its format names it. */
  event: string;
  status: "ok" | "failed" | "timeout" | "skipped";
  ms: number;
  answer: Answer;
  /** Why it was skipped, or that it went on in the background. */
  note?: string;
  trace?: Trace;
}

/** All that went into a hook and came out of it. */
export interface Trace {
  stdin: string;
  argv?: readonly string[];
  cwd?: string;
  env?: Readonly<Record<string, string | undefined>>;
  /** An exit code, a signal's name or an HTTP status. */
  exit?: number | string;
  stdout?: string;
  stderr?: string;
}

/** What all the answers to an event add up to. Text for the model is clipped, labelled and escaped. */
export interface Outcome {
  decision: Decision;
  reason?: string;
  /** The whole new input, in the host's shape. */
  updatedInput?: JsonObject;
  /** `raw` is kept only when it is in the host's shape. */
  replacement?: ReplacedResult;
  /** The reasons that the model should read. */
  feedback: string[];
  context: string[];
  userMessages: string[];
  /** The `extra` fields of hooks in the host's own format. */
  extra?: JsonObject;
  runs: Run[];
  problems: Problem[];
}
