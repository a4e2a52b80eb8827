import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { CrosshookError, errorCode, isRefusal, realFolder, type User, userOf } from "@crosshook/core";
import { isInside, isObject } from "@crosshook/core/adapter";
import { LogReader } from "../bridge/log/reader.ts";
import { type LogRecord, logFiles } from "../bridge/log/record.ts";
import { configFile } from "../engine/folders.ts";
import { documentOf } from "./edits/changes.ts";
import { setJson } from "./edits/json.ts";
import { updateFile } from "./files/update.ts";

/** Whose log to read, and which of its events. An event must pass every filter that is given. */
export interface LogQuery extends Partial<User> {
  host?: string;
  /** The host's name for the event, in any case. */
  event?: string;
  tool?: string;
  /** The start of a session's id. */
  session?: string;
  /** A hook's id, or a part of its name. */
  hook?: string;
  /** Only sessions that started in this folder, above it or below it. */
  folder?: string;
  since?: Date;
  refused?: boolean;
  /** Only events on which a hook, or crosshook, failed. */
  failed?: boolean;
  /** How many of the newest events to return. By default, all. */
  limit?: number;
}

const POLL_MS = 200;

function selector({ host, event, tool, session, hook, folder, since, refused, failed }: LogQuery) {
  const same = (wanted: string | undefined, text = "") => !wanted || wanted.toLowerCase() === text.toLowerCase();
  const here = folder && realFolder(folder);
  const isNear = (root: string) => !!here && (isInside(realFolder(root), here) || isInside(here, realFolder(root)));
  const hasFailed = (record: LogRecord) => [record, ...record.runs].some(({ failure }) => failure !== undefined);
  return (record: LogRecord) =>
    same(host, record.host) &&
    same(event, record.event) &&
    same(tool, record.tool) &&
    (!session || record.session?.startsWith(session)) &&
    (!hook || record.runs.some((run) => run.hook === hook || run.name.includes(hook))) &&
    (!since || new Date(record.time) >= since) &&
    (!refused || isRefusal(record.decision)) &&
    (!failed || hasFailed(record)) &&
    (!here || record.roots?.some(isNear));
}

function newest(reader: LogReader, query: LogQuery): LogRecord[] {
  const records = reader.read().filter(selector(query));
  return records.slice(Math.max(0, records.length - (query.limit ?? records.length)));
}

/** What ran lately under the bridge, oldest first. */
export function readLog(query: LogQuery = {}): LogRecord[] {
  const reader = new LogReader(userOf(query));
  try {
    return newest(reader, query);
  } finally {
    reader.close();
  }
}

/** Yields what `readLog` returns, and then each new event for as long as the caller goes on. */
export async function* followLog(query: LogQuery = {}, signal?: AbortSignal): AsyncGenerator<LogRecord> {
  const reader = new LogReader(userOf(query));
  try {
    yield* newest(reader, query);
    while (await sleep(POLL_MS, true, { signal }).catch(() => false)) yield* reader.read().filter(selector(query));
  } finally {
    reader.close();
  }
}

export function clearLog(user: Partial<User> = {}): void {
  for (const file of logFiles(userOf(user))) {
    try {
      rmSync(file, { force: true });
    } catch (error) {
      throw new CrosshookError(`${file} could not be deleted (${errorCode(error)}). Check its folder's permissions.`);
    }
  }
}

/** Sets whether the log keeps payloads and what hooks print. */
export function setRecording(record: boolean, user: Partial<User> = {}): void {
  const file = configFile(userOf(user));
  updateFile(file, (text) => {
    if (!text?.trim()) return record ? `${JSON.stringify({ log: { record } }, null, 2)}\n` : undefined;
    const hasSection = isObject(documentOf(file, text).value.log);
    return hasSection ? setJson(text, ["log", "record"], record) : setJson(text, ["log"], { record });
  });
}
