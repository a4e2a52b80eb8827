import type { Declaration, Document, Flaw, Problem, Source } from "./hook.ts";
import type { Env, JsonObject, JsonPath } from "./json.ts";

/** An adapter's only way to read files. What is missing is `undefined` or empty; the engine reports other faults. */
export interface Files {
  text(path: string): string | undefined;
  /** Parses TOML if the name ends in `.toml`, and lenient JSON otherwise. */
  document(path: string): Document | undefined;
  /** The names in a folder, in byte order. */
  names(folder: string): readonly string[];
  kind(path: string): "file" | "folder" | undefined;
  isLink(path: string): boolean;
  /** Whether any user may write to it. */
  isWorldWritable(path: string): boolean;
}

/** A folder whose project files load: one in which the session started, or its git root. */
export interface ProjectFolder {
  path: string;
  trusted: boolean;
  isGitRoot: boolean;
}

/** Where hooks are loaded and run. */
export interface Place {
  home: string;
  /** It never changes, so what is worked out from it may be kept. New variables come as a new object. */
  env: Env;
  /** A git root comes before the folders inside it. */
  folders: readonly ProjectFolder[];
  /** The first folder in which the session started, and the git root at or above it. */
  start: string;
  gitRoot?: string;
}

export interface DiscoveryContext extends Place {
  platform: string;
  files: Files;
  /** The format of the agent that runs the loop, when it is a real one. */
  host?: string;
  /** Set when only some hooks are wanted. `entryReader` passes over the groups and entries that it refuses, unchecked. */
  only?(entry: JsonObject): boolean;
  /** Where a machine-wide path such as `/etc/grok` really is. */
  systemPath(path: string): string;
  /** `flaw` says which part of a hook file the problem is about. */
  report(problem: Problem, flaw?: Flaw): void;
  /** Reads hooks that are written in another format, if its adapter is loaded. */
  parseAs(format: string, document: Document, source: Source, at?: JsonPath): Declaration[];
}

export interface Discovery {
  /** In the format's running order, those of untrusted projects included. */
  hooks: Declaration[];
  /**
   * What the adapter needs when it runs them. Nothing in it may come from an untrusted project. Variables that every
   * hook gets go under `env`, so that the user is told of them before trusting.
   */
  settings?: JsonObject;
  /** The file in which an administrator allows managed hooks only. That covers all formats. */
  managedOnly?: string;
  /** Other formats that this agent has been told not to import, each with the place that says so. */
  importsOff?: Readonly<Record<string, string>>;
}
