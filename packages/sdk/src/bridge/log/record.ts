import { join } from "node:path";
import type { Decision, JsonObject, Problem, Run, User } from "@crosshook/core";
import { stateFolder } from "../../engine/folders.ts";

/** What one hook did. */
export interface LoggedRun {
  /** The hook's id. */
  hook: string;
  name: string;
  format: string;
  status: Run["status"];
  ms: number;
  decision?: Decision;
  reason?: string;
  failure?: string;
  /** Why it was skipped, or that it went on in the background. */
  note?: string;
  /** What else its answer held: `rewrite`, `context`, `replacement` or `message`. */
  gave?: string[];
  /** Only while recording. */
  stdout?: string;
  stderr?: string;
}

/** One line of the log. Later releases may add keys, and raise `v` only if one changes its meaning. */
export interface LogRecord {
  v: 1;
  id: string;
  /** In ISO 8601. */
  time: string;
  host: string;
  /** As the host names it. */
  event: string;
  session?: string;
  /** The folders in which the session started. */
  roots?: readonly string[];
  tool?: string;
  /** As the host got it. */
  decision: Decision;
  /** From the start of the process. */
  ms: number;
  runs: LoggedRun[];
  problems: Problem[];
  /** Why crosshook could not see the call through. */
  failure?: string;
  /** What the host sent. Only while recording. */
  payload?: JsonObject;
}

/** The log's two files, the older first. When the newer is full, it takes the older's place. */
export function logFiles(user: User): [older: string, newer: string] {
  return [join(stateFolder(user), "log.1.jsonl"), join(stateFolder(user), "log.jsonl")];
}
