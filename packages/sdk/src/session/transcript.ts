import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Adapter, JsonObject, Said, SessionInfo } from "@crosshook/core";

interface Entry {
  said: Said;
  session: SessionInfo;
  time: number;
  /** The call as a format's hooks would see it. */
  shown?(format: string): { name: string; input: JsonObject } | undefined;
}

export interface TranscriptOptions {
  folder(): string;
  /** Whether a hook of the format is loaded. */
  hasReader(format: string): boolean;
  onFault(error: unknown): void;
}

/** About how many characters may wait in memory. */
const MOST_WAITING = 4_000_000;

/** A session's transcript in one format. It waits in memory until a hook is about to be given its path. */
export class Transcript {
  readonly #adapter: Adapter;
  readonly #options: TranscriptOptions;
  #waiting: Entry[] = [];
  #size = 0;
  #path?: string;
  #lastId?: string;

  constructor(adapter: Adapter, options: TranscriptOptions) {
    this.#adapter = adapter;
    this.#options = options;
  }

  get format(): string {
    return this.#adapter.format;
  }

  add(entry: Entry, size: number): void {
    this.#waiting.push(entry);
    this.#size += size + 500;
    if (this.#size <= MOST_WAITING) return;
    if (this.#path || this.#options.hasReader(this.format)) this.path();
    this.#take();
  }

  /** Brings the file up to date. Without a file, guards still run. */
  path(): string | undefined {
    if (this.#path && this.#waiting.length === 0) return this.#path;
    try {
      const path = this.#path ?? join(this.#options.folder(), `${randomUUID()}.jsonl`);
      const lines = this.#take().map((entry) => this.#line(entry));
      appendFileSync(path, lines.join(""), { mode: 0o600 });
      this.#path = path;
    } catch (error) {
      this.#options.onFault(error);
    }
    return this.#path;
  }

  #take(): Entry[] {
    const entries = this.#waiting;
    this.#waiting = [];
    this.#size = 0;
    return entries;
  }

  #line({ said, session, time, shown }: Entry): string {
    const place = { id: randomUUID(), previousId: this.#lastId, time: new Date(time), session };
    this.#lastId = place.id;
    return `${JSON.stringify(this.#adapter.embedding?.transcriptLine?.(said, place, shown?.(this.format)))}\n`;
  }
}

/** Paths by format. Reading one writes its file, so none is written unless a hook's payload is going to name it. */
export function transcriptPaths(transcripts: readonly Transcript[]): Record<string, string> {
  const getters = transcripts.map((each) => [each.format, { get: () => each.path() }]);
  return Object.defineProperties({}, Object.fromEntries(getters));
}
