import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, type JsonObject, type SessionInfo, shortHash, type User } from "@crosshook/core";
import { attempt, isObject, lazy, parseJson } from "@crosshook/core/adapter";
import { stateFolder } from "../../engine/folders.ts";

/** Agents do not always report a session's end, so a folder that nothing has changed for this long is removed. */
const ABANDONED_MS = 7 * 24 * 3_600_000;

const ageMs = (path: string) => Date.now() - statSync(path).mtimeMs;

/**
 * One session's private folder. Each fact is a file of its own that appears in one step, so parallel calls need no lock.
 * State is a help and never a condition: hooks must run, and be heard, on a full or read-only disk too.
 * What cannot be read counts as missing. Nothing is created until something is stored.
 */
export class Store {
  readonly #locate: () => string;

  constructor(user: User, host: string, { id, roots }: SessionInfo) {
    this.#locate = lazy(() => join(stateFolder(user), "sessions", `${host}-${shortHash(id || roots.join("\0"))}`));
  }

  get path(): string {
    return this.#locate();
  }

  /** Makes the folder, or throws. */
  open(): string {
    if (mkdirSync(this.path, { recursive: true, mode: 0o700 })) this.sweep();
    return this.path;
  }

  get(name: string): JsonObject | undefined {
    const file = join(this.path, name);
    const value = existsSync(file) && attempt(() => parseJson(readFileSync(file, "utf8")));
    return isObject(value) ? value : undefined;
  }

  /** Returns whether it was stored. */
  set(name: string, value: JsonObject): boolean {
    const stored = attempt(() => {
      const draft = join(this.open(), `draft.${process.pid}`);
      writeFileSync(draft, JSON.stringify(value), { mode: 0o600 });
      renameSync(draft, join(this.path, name));
      return true;
    });
    return stored ?? false;
  }

  /** Reads a fact and removes it. Of several processes, one gets it. */
  take(name: string): JsonObject | undefined {
    const value = this.get(name);
    return value && this.delete(name) ? value : undefined;
  }

  delete(name: string): boolean {
    return attempt(() => unlinkSync(join(this.path, name)) ?? true) ?? false;
  }

  /** Whether this is the first claim of the name, or the first for `renewMs`. In doubt it is. */
  claim(name: string, renewMs: number = Number.POSITIVE_INFINITY): boolean {
    const file = join(this.path, name);
    try {
      if (existsSync(file) && ageMs(file) > renewMs) this.delete(name);
      writeFileSync(join(this.open(), name), "", { flag: "wx", mode: 0o600 });
      return true;
    } catch (error) {
      return errorCode(error) !== "EEXIST" || !existsSync(file);
    }
  }

  /** The names that start with `prefix`, oldest first. */
  names(prefix: string): string[] {
    const all = (existsSync(this.path) && attempt(() => readdirSync(this.path))) || [];
    const changedMs = (name: string) => attempt(() => statSync(join(this.path, name)).mtimeMs) ?? 0;
    return all.filter((name) => name.startsWith(prefix)).sort((a, b) => changedMs(a) - changedMs(b));
  }

  remove(): void {
    if (existsSync(this.path)) attempt(() => rmSync(this.path, { recursive: true, force: true }));
  }

  private sweep(): void {
    const sessions = dirname(this.path);
    for (const name of attempt(() => readdirSync(sessions)) ?? []) {
      const folder = join(sessions, name);
      attempt(() => ageMs(folder) > ABANDONED_MS && rmSync(folder, { recursive: true, force: true }));
    }
  }
}
