import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Adapter,
  adapterFailure,
  type Declaration,
  type Embedding,
  type Env,
  type HookSet,
  isSameEnv,
  type JsonObject,
  type Lane,
  type Launcher,
  type Problem,
  type Run,
  temporaryFolder,
} from "@crosshook/core";
import type { Registry } from "../callbacks/registry.ts";
import { type FrontMatter, parseFrontMatter } from "../hooks/front-matter.ts";
import { type LoadOptions, lanesOf, load, userIn } from "../hooks/load.ts";
import type { DeclaredTools } from "../hooks/tools.ts";

/** What all the sessions of an engine share. */
export interface Engine {
  adapters: readonly Adapter[];
  registry: Registry;
  tools: DeclaredTools;
  launcher: Launcher;
  /** The hooks that the host has switched on or off, by id. */
  chosen: Map<string, boolean>;
  /** Goes up when the files are to be read again. */
  loads: number;
  /** Goes up when `chosen` changes. */
  choices: number;
}

interface Loaded {
  set: HookSet;
  loads: number;
  /** The host's variables when they were last looked at. */
  hostEnv: Env;
}

/** Transcripts are private, so they must not outlast a host that exits without closing. */
const removals = new Set<() => void>();
const removeAll = () => {
  for (const remove of removals) remove();
};

/** The files and the state of one session, which its subagents share. */
export class Workspace {
  readonly engine: Engine;
  readonly options: LoadOptions;
  readonly memory: Map<string, JsonObject> = new Map();
  readonly spent: Set<string> = new Set();
  readonly #scratch = temporaryFolder();
  readonly #setupFiles = new Set<string>();
  readonly #report: (problem: Problem) => void;
  #reloads = 0;
  #loaded?: Loaded;

  constructor(engine: Engine, options: LoadOptions, report: (problem: Problem) => void) {
    this.engine = engine;
    this.options = options;
    this.#report = report;
  }

  get #hostEnv(): Env {
    return this.options.env ?? process.env;
  }

  #load(): Loaded {
    if (this.#loaded?.loads !== this.engine.loads) {
      this.#loaded = { hostEnv: { ...this.#hostEnv }, set: load(this.options), loads: this.engine.loads };
      this.#loaded.set.problems.forEach(this.#report);
    }
    return this.#loaded;
  }

  /** The hook files as they were at the session's start, or at the last reload. */
  files(): HookSet {
    return this.#load().set;
  }

  /** Brings the variables in the files' place up to date with the host's. Tells whether that made a new place. */
  refreshEnv(): boolean {
    const loaded = this.#load();
    if (isSameEnv(this.#hostEnv, loaded.hostEnv)) return false;
    loaded.hostEnv = { ...this.#hostEnv };
    const env = { ...(userIn(this.options, this.engine.adapters).env ?? loaded.hostEnv) };
    loaded.set = { ...loaded.set, place: { ...loaded.set.place, env } };
    return true;
  }

  /** Reads the files again, for this session alone. */
  reload(): void {
    this.#reloads++;
    this.#loaded = undefined;
    this.files();
  }

  /** Goes up whenever lanes are to be worked out again. */
  get changes(): number {
    return this.engine.loads + this.engine.choices + this.#reloads;
  }

  lanes(added: readonly Declaration[] = []): Lane[] {
    return lanesOf(this.files(), added, this.engine.chosen);
  }

  parse(frontMatter: FrontMatter, of: "skill" | "subagent"): Declaration[] {
    return parseFrontMatter(frontMatter, of, this.files(), this.engine.adapters, this.#report);
  }

  /** Asks something of an adapter's embedding. If it throws, that is reported and there is no answer. */
  ask<T>({ format, embedding }: Adapter, question: (embedding: Embedding) => T): T | undefined {
    try {
      return embedding && question(embedding);
    } catch (error) {
      this.#report(adapterFailure(format, error, "its hooks may not work in full"));
      return undefined;
    }
  }

  adapterOf(format: string): Adapter | undefined {
    return this.engine.adapters.find((adapter) => adapter.format === format);
  }

  readonly scratchFolder = (): string => {
    if (removals.size === 0) process.once("exit", removeAll);
    removals.add(this.#scratch.remove);
    return this.#scratch.path();
  };

  /** Notes the files in which the hooks of a session's start may have left lines for the agent's shell. */
  noteSetup(runs: readonly Run[]): void {
    for (const { hook, status } of runs) {
      const variable = this.adapterOf(hook.format)?.embedding?.shellSetupFile;
      if (variable && status !== "skipped" && hook.handler.type === "command")
        this.#setupFiles.add(`${variable}.${hook.id}`);
    }
  }

  shellSetup(): string {
    const read = (name: string) => {
      try {
        return readFileSync(join(this.scratchFolder(), name), "utf8").replace(/(?<=[^\n])$/, "\n");
      } catch {
        // The hook did not start, or removed its file.
        return "";
      }
    };
    return [...this.#setupFiles].map(read).join("");
  }

  close(): void {
    this.#scratch.remove();
    this.#setupFiles.clear();
    removals.delete(this.#scratch.remove);
    if (removals.size === 0) process.off("exit", removeAll);
  }
}
