import { closeSync, fstatSync, mkdirSync, openSync, readSync, renameSync, statSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { type Agent, hookFiles, type Outcome, type Run, shortHash, type User } from "@crosshook/core";
import { asObject, attempt, clip, toolOf } from "@crosshook/core/adapter";
import { configFile } from "../../engine/folders.ts";
import { withLock } from "../../manage/files/lock.ts";
import { type Call, hostNameOf } from "../call.ts";
import { problemUnquoter } from "../notices.ts";
import { quoteRemover } from "../quotes.ts";
import { type LoggedRun, type LogRecord, logFiles } from "./record.ts";

const FILE_LIMIT = 4 * 1024 * 1024;
const PAYLOAD_LIMIT = 1024 * 1024;
const TEXT_LIMIT = 4000;

/** Whether the user has asked for payloads and hooks' output to be kept. Nothing in a project can ask for that. */
export function isRecording(user: User): boolean {
  return asObject(hookFiles(() => {}).document(configFile(user))?.value.log).record === true;
}

function appendLine(file: string, line: string): void {
  const descriptor = openSync(file, "a+", 0o600);
  try {
    // A full disk may have cut the last line short.
    const last = Buffer.from("\n");
    readSync(descriptor, last, 0, 1, Math.max(0, fstatSync(descriptor).size - 1));
    // One write to a file opened for appending lands whole, whoever else is writing.
    writeSync(descriptor, `${last.toString() === "\n" ? "" : "\n"}${line}\n`);
  } finally {
    closeSync(descriptor);
  }
}

function append(user: User, fields: Omit<LogRecord, "v" | "id" | "time" | "ms">): void {
  const [older, newer] = logFiles(user);
  const time = new Date().toISOString();
  const id = shortHash(`${time}${process.pid}${Math.random()}`);
  const record: LogRecord = { v: 1, id, time, ms: Math.round(process.uptime() * 1000), ...fields };
  const isFull = () => (statSync(newer, { throwIfNoEntry: false })?.size ?? 0) >= FILE_LIMIT;
  mkdirSync(dirname(newer), { recursive: true, mode: 0o700 });
  if (isFull()) withLock(newer, () => isFull() && renameSync(newer, older));
  appendLine(newer, JSON.stringify(record));
}

const whole = (text: string) => clip(text, TEXT_LIMIT);

function loggedRun(run: Run, recording: boolean): LoggedRun {
  const { hook, status, ms, note, answer, trace } = run;
  const keep = recording ? whole : quoteRemover([run]);
  const parts = {
    rewrite: answer.updatedInput,
    context: answer.context,
    replacement: answer.replacement,
    message: answer.userMessage,
  };
  const gave = Object.entries(parts).flatMap(([name, value]) => (value ? name : []));
  return {
    hook: hook.id,
    name: hook.name,
    format: hook.format,
    status,
    ms: Math.round(ms),
    decision: answer.decision,
    reason: answer.reason && keep(answer.reason),
    failure: answer.failure && keep(answer.failure),
    note,
    ...(gave.length > 0 && { gave }),
    ...(recording && { stdout: whole(trace?.stdout ?? ""), stderr: whole(trace?.stderr ?? "") }),
  };
}

/** Logs an event that selected a hook, and while recording every event. */
export function logEvent(call: Call, { decision, runs, problems }: Outcome): void {
  const { user, host, event, lanes } = call;
  const recording = isRecording(user);
  // An entry that stands down has no lanes, and the one that it leaves the event to logs it.
  if (runs.length === 0 && !(recording && lanes.length > 0)) return;
  attempt(() => {
    const kept = recording ? problems : problems.map(problemUnquoter(call, runs));
    const payload = recording ? event.origin?.payload : undefined;
    append(user, {
      host: host.format,
      event: hostNameOf(event),
      session: clip(event.session.id, 200),
      roots: event.session.roots,
      tool: toolOf(event)?.name.slice(0, 200),
      decision,
      runs: runs.map((run) => loggedRun(run, recording)),
      problems: kept.map((problem) => ({ ...problem, message: whole(problem.message) })),
      payload: payload && Buffer.byteLength(JSON.stringify(payload)) <= PAYLOAD_LIMIT ? payload : undefined,
    });
  });
}

/** Logs a call that crosshook could not see through. */
export function logFailure(
  user: User,
  { host, event = "unknown", refuses, message }: { host: Agent; event?: string; refuses?: boolean; message: string },
): void {
  const decision = refuses ? "deny" : "none";
  attempt(() => append(user, { host: host.format, event, decision, runs: [], problems: [], failure: message }));
}
