import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { CrosshookError, errorCode, type User } from "@crosshook/core";
import { attempt, isObject, parseJson } from "@crosshook/core/adapter";
import { type LogRecord, logFiles } from "./record.ts";

function isRecord(value: unknown): value is LogRecord {
  if (!isObject(value) || value.v !== 1) return false;
  const { id, time, host, event, decision, runs, problems, failure = "" } = value;
  const allHave = (list: unknown, ...keys: string[]) =>
    Array.isArray(list) && list.every((item) => isObject(item) && keys.every((key) => typeof item[key] === "string"));
  return (
    [id, time, host, event, decision, failure].every((text) => typeof text === "string") &&
    allHave(runs, "hook", "name", "status") &&
    allHave(problems, "severity", "message")
  );
}

/** Reads the log from where it left off. It keeps the files open, so that it loses nothing when they change places. */
export class LogReader {
  private readonly user: User;
  private readonly held = new Map<number, { descriptor: number; offset: number }>();

  constructor(user: User) {
    this.user = user;
  }

  /** The records that are new since the last call, oldest first. A damaged line is passed over. */
  read(): LogRecord[] {
    const [older, newer] = logFiles(this.user);
    // The newer may become the older between the first two.
    for (const file of [older, newer, older]) this.hold(file);
    const lines = [...this.held].flatMap(([inode, file]) => {
      const { size, nlink } = fstatSync(file.descriptor);
      if (size < file.offset) file.offset = 0;
      const bytes = Buffer.alloc(size - file.offset);
      readSync(file.descriptor, bytes, 0, bytes.length, file.offset);
      const whole = bytes.lastIndexOf("\n") + 1;
      file.offset += whole;
      if (nlink === 0 && this.held.delete(inode)) closeSync(file.descriptor);
      return bytes.toString("utf8", 0, whole).split("\n");
    });
    const records = lines.map((line): unknown => line && attempt(() => parseJson(line))).filter(isRecord);
    return records.sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  }

  close(): void {
    for (const { descriptor } of this.held.values()) closeSync(descriptor);
    this.held.clear();
  }

  private hold(file: string): void {
    try {
      const descriptor = openSync(file, "r");
      const stats = fstatSync(descriptor);
      if (this.held.has(stats.ino) || !stats.isFile()) closeSync(descriptor);
      else this.held.set(stats.ino, { descriptor, offset: 0 });
    } catch (error) {
      if (errorCode(error) === "ENOENT") return;
      throw new CrosshookError(`${file} cannot be read (${errorCode(error)}). Check its owner and permissions.`);
    }
  }
}
