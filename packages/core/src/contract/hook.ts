import type { Env, Json, JsonObject, JsonPath } from "./json.ts";

export interface Problem {
  severity: "error" | "warning";
  /** The cause, what follows from it, and the remedy. */
  message: string;
  file?: string;
  line?: number;
  /** The id of the hook that it is about. */
  hook?: string;
  /** The adapter that is at fault, where no hook or file is. */
  adapter?: string;
}

/** A flaw in a hook file, told to the adapter so that it can say what its own agent would lose over it. */
export interface Flaw {
  /** `idle` is a part that has no effect, and costs nothing. */
  kind: "table" | "event" | "shape" | "matcher" | "handler" | "idle";
  /** The format's own name for the event that it stands under. */
  event?: string;
  path: JsonPath;
}

/** A parsed JSON or TOML file. */
export interface Document {
  file: string;
  text: string;
  value: JsonObject;
  /** Whether a parser with no leniency would accept it: no comment, trailing comma or byte-order mark. */
  strict: boolean;
  /** The line of a value, or of its nearest parent. */
  line(path: JsonPath): number | undefined;
}

export interface Source {
  file: string;
  /** `local` is a personal file inside a project. */
  scope: "managed" | "user" | "project" | "local" | "plugin" | "session";
  /** What the names of its hooks start with. */
  label: string;
  /** The project folder that brings it in. Its hooks run only if that folder is trusted. */
  project?: string;
  /** The engine makes the `data` folder before a hook runs. */
  plugin?: { name: string; root: string; data?: string };
  /** An administrator's: it cannot be disabled, and it runs under "managed hooks only". */
  enforced?: boolean;
  /** For the hook in an `exec` entry: the file that first declared it, from which its relative paths start. */
  migratedFrom?: string;
  /** Variables for its hooks, such as a plugin's folders. */
  env?: Env;
}

/** What a matcher selects. It is tested against each of a view's subjects. */
export type Matcher = { kind: "all" } | { kind: "names"; names: readonly string[] } | { kind: "regex"; regex: RegExp };

export type Handler =
  | { type: "command"; command: string; args?: readonly string[] }
  | { type: "http"; url: string }
  | { type: "prompt" | "agent"; prompt: string; model?: string }
  | { type: "mcp_tool"; server: string; tool: string; input?: JsonObject }
  /** `signal` is a function because making a signal costs more than most callbacks do. */
  | { type: "callback"; call(input: Json, signal: () => AbortSignal): unknown };

export type HookState = "active" | "untrusted" | "disabled" | "off" | "duplicate";

/** One handler, as an adapter reads it from a file. */
export interface Declaration {
  format: string;
  /** The name by which its own agent, the model and the user know it. */
  name: string;
  source: Source;
  /** Where it stands, and the entry as written. */
  document?: Document;
  path?: JsonPath;
  entry: JsonObject;
  /** The format's own name for the event, and the spelling in the file. */
  event: string;
  spelledEvent: string;
  matcher: Matcher;
  matcherText?: string;
  /** A further test of the call, as written, for showing to the user. The dialect's `exclude` applies it. */
  condition?: string;
  handler: Handler;
  timeoutMs: number;
  /** A failure refuses the event. Set it only where the format honours that. */
  failClosed?: boolean;
  /** Failing closed after a tool also keeps the result from the model. */
  withholds?: boolean;
  /** A timeout refuses the event, though other failures do not. */
  timeoutRefuses?: boolean;
  /** It runs in the background and decides nothing. */
  async?: boolean;
  /** The most characters of context that the model gets from it, in place of its dialect's limit. */
  contextLimit?: number;
  /** It runs once a session. */
  once?: boolean;
  /** Hooks of one format with equal keys are copies of each other. */
  duplicateKey?: string;
  /** Set when something in its format's files keeps it from running. */
  inactive?: { state: "disabled" | "off"; why: string };
  /** Why its own agent would not run it, although crosshook does. */
  ignoredByAgent?: string;
  /** It stands in a file of another format's agent, so it is foreign to every host. */
  imported?: boolean;
  /** The `exec` entry that holds it. `name`, `document` and `path` are then that entry's. */
  wrappedIn?: Declaration;
}

export interface Hook extends Declaration {
  /** Short, and unchanged when other hooks come and go. */
  id: string;
  state: HookState;
  /** Why it is not active, with the remedy. */
  why?: string;
  /** The formats whose agents run it through an `exec` entry of their own. */
  carriedBy?: readonly string[];
  /** For a migrated hook and its entries: the lines of `disabled-hooks` that stop them all, the original's first. */
  sharedLines?: readonly string[];
}
