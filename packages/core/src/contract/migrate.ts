import type { ActionKind } from "./action.ts";
import type { DiscoveryContext } from "./discovery.ts";
import type { Hook } from "./hook.ts";
import type { JsonObject } from "./json.ts";

/** Where migrated hooks are to go. */
export interface Destination {
  /** `local` is personal, though inside a project. */
  scope: "user" | "project" | "local";
  /** The project's folder, or the home folder for a user's hooks. */
  folder: string;
}

/** An entry that calls `crosshook exec`. */
export interface ExecEntry {
  /** The agent's own name for the event. */
  event: string;
  command: string;
  /** Whole seconds, and longer than the wrapped hook may take. */
  timeoutS: number;
  /** The wrapped hook fails closed, so the entry should too, where the agent can. */
  failClosed: boolean;
}

/** Something that guards in an agent and is no hook of its settings files. */
export interface Uncarried {
  file: string;
  line?: number;
  /** What it is and what to do about it, in whole sentences. */
  message: string;
}

/**
 * What `migrate` must know of an agent. Which of its events and tools stand for another format's is worked out from the
 * dialect and the host, and how its entries find crosshook is the installer's business.
 */
export interface Migrator {
  /** The file that takes migrated hooks, or `undefined` if the agent has none for that scope. */
  file(destination: Destination, context: DiscoveryContext): string | undefined;
  /** The handler of an entry. The adapter's `listItem` gives it its matcher. */
  handler(entry: ExecEntry): JsonObject;
  /** Every built-in tool that raises tool events, as payloads name it. */
  tools: readonly string[];
  /** What a tool can do, for those whose actions cannot be told from an empty input, such as one that applies a patch. */
  actionKinds?: Readonly<Record<string, readonly ActionKind[]>>;
  /** For the events that need it: the matcher that every entry there gets, and the longest that the agent waits. */
  events?: Readonly<Record<string, { matcher?: string; longestMs?: number }>>;
  /** A shell word for a project's folder, where the installer's does not hold for one below a repository's root. */
  projectFolder?(folder: string, context: DiscoveryContext): string;
  /** What of this format's hook is lost under any other agent, each as a clause. */
  losses?(hook: Hook): readonly string[];
  /** What stays behind when the hooks of a scope leave this agent. */
  uncarried?(destination: Destination, context: DiscoveryContext): readonly Uncarried[];
}
