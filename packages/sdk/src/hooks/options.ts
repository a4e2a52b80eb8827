import type { Adapter, Env, Evaluator, Launcher, Resolver } from "@crosshook/core";
import type { Report } from "../session/report.ts";
import type { ToolDeclarations } from "./tools.ts";

/** Whose files load: an administrator's, the home folder's, the project's. */
export type SourceKind = "managed" | "user" | "project";

/** A hook file, or a plugin's folder, that loads besides those that are found. The host vouches for it. */
export type ExtraSource = { format: string; file: string } | { format: string; plugin: string };

/** What an engine sets for all its sessions, and what each session may set for itself. */
export interface PlaceOptions {
  /** The folder in which a session starts. The default is that of the process. */
  cwd?: string;
  /** Whose user files and trust store are read. It becomes the hooks' `HOME`. The default is `HOME` in `env`. */
  home?: string;
  /** The whole environment that hooks get. The default is that of the process. */
  env?: Env;
  /** The default is all three. With `[]`, only callbacks and `extra` run. */
  sources?: readonly SourceKind[];
  extra?: readonly ExtraSource[];
  /** Whether a project's hooks may run. The default is what the user's trust store says. It cannot be async. */
  trust?: boolean | ((folder: string, stored: () => boolean) => boolean);
  /** What the user of an untrusted folder is told to do, such as `type /hooks-trust`. */
  howToTrust?: string;
  /** Runs `prompt`, `agent` and `mcp_tool` handlers. Without it they are skipped and reported. */
  evaluate?: Evaluator;
  /** Hears what the user should see. By default, failures and problems go to stderr. */
  onReport?(report: Report): void;
}

export interface HooksOptions extends PlaceOptions {
  /** Which action each of the host's tools is, so that a guard on `Bash` covers its `runCommand`. */
  tools?: ToolDeclarations;
  /** The formats that load, in the order in which their answers merge. The default is `builtInAdapters`. */
  adapters?: readonly Adapter[];
  /** The folder that stands for `/` in the paths of managed files. */
  systemRoot?: string;
  /** Starts the processes of hooks, in a sandbox for instance. */
  launcher?: Launcher;
  /** Looks up the addresses of HTTP hooks. */
  resolve?: Resolver;
}
