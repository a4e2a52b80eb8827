import type { DiscoveryContext } from "./discovery.ts";
import type { EventName } from "./event.ts";
import type { Declaration, Document, Problem } from "./hook.ts";
import type { Reply } from "./host.ts";
import type { JsonObject, JsonPath, Result } from "./json.ts";

/** One of an agent's events that has a counterpart in other formats. */
export interface BridgedEvent {
  /** The neutral events that the agent raises by it, which are also those on which its hooks run elsewhere. */
  stands: readonly EventName[];
  /** The bridge needs no entry here, since another of the agent's events tells it the same. */
  covered?: boolean;
  /** It guards a tool call or a prompt, so an exclusive entry refuses it while crosshook is missing. */
  gate?: boolean;
  /** What the agent does not take from a hook here, as a sentence without its full stop. */
  loses?: string;
}

/** The bridge's entry for one event. */
export interface BridgeCall {
  /** The agent's own name for the event. */
  event: string;
  /** If crosshook is missing or cannot answer, the action is to be refused. */
  refuses: boolean;
  /** Long enough that each hook's own timeout is the one that counts. Convert it to the agent's unit. */
  timeoutS: number;
}

/** A key in a TOML file that is set to `false`, with the comment that marks it as crosshook's. */
export interface ImportSwitch {
  file: string;
  path: readonly string[];
  mark: string;
}

/**
 * Where, in the file that holds a user's entries, the dotted names of the switches that `install` has set are listed. An
 * agent may drop their marks when it saves its settings.
 */
export const SWITCHED_OFF: JsonPath = ["crosshook", "switchedOff"];

/** How an agent runs other formats' hooks by itself, and how that is silenced. */
export interface Imports {
  /**
   * Returns a test of whether the import runs a hook as things stand. If it does, the answer says what to do about its
   * running twice. `own` holds all entries in the agent's format, placeholders included.
   */
  running(context: DiscoveryContext, own: readonly Declaration[]): (hook: Declaration) => string | undefined;
  /** What a user-scope install switches off. */
  switches?(context: DiscoveryContext): readonly ImportSwitch[];
  /** The entry, in the agent's own file, that keeps it from importing this hook. `matcher` never matches. */
  placeholder?(
    hook: Declaration,
    matcher: string,
    context: DiscoveryContext,
  ): { event: string; entry: JsonObject } | undefined;
}

/** How the bridge is added to an agent. Entries go at the end of the events' lists in a JSON file. */
export interface Installer {
  /** The names of the agent's programs, and the folder of its user settings: either shows that it is on this machine. */
  programs: readonly string[];
  home(context: DiscoveryContext): string;
  /** Names in that folder that crosshook itself makes, and which so prove nothing. */
  sharedFiles?: readonly string[];
  /** The user's file, or that of a project. A fault is a whole sentence with its remedy. */
  file(context: DiscoveryContext, project?: string): Result<string>;
  /** The keys that lead to the table of events in its files, as `discover` gives them to `parse`. The default is `["hooks"]`. */
  eventsAt?: readonly string[];
  /** What a new file holds. */
  skeleton?: JsonObject;
  /** The agent cuts comments out of the file with no regard for strings. */
  hideCommentMarks?: boolean;
  /** A shell word that gives the project's folder to a project entry: `.` if hooks start there. */
  projectFolder: string;
  /** The agent runs a project's entries only if crosshook's trust store, which is its own too, has the folder. */
  sharesTrust?: boolean;
  /** The agent's payloads do not name their event, so each entry does. */
  namesEvent?: boolean;
  /** By the agent's own name. Any other event reaches the agent's own hooks alone. */
  events: Readonly<Record<string, BridgedEvent>>;
  /** The item to add to an event's list. */
  entry(command: string, call: BridgeCall): JsonObject;
  /** What an entry answers when crosshook is missing. By default: the message on stderr, and exit 2 to refuse or else 1. */
  missing?(message: string, call: BridgeCall): Reply | undefined;
  /** The line over which the agent drops a file, where that is not simply the first that is not strict JSON. */
  flawLine?(document: Document): number | undefined;
  imports?: Imports;
  /** What guards this agent without being a hook, and so does not carry over to others. */
  notHooks?(context: DiscoveryContext): readonly Problem[];
  /** What the user must know or do once the file has changed, as whole sentences. */
  notes?(change: "install" | "uninstall", scope: "user" | "project"): readonly string[];
}

/** The rows of `events` for an agent that calls these events by their neutral names. */
export function neutralEvents(names: readonly EventName[]): Record<string, BridgedEvent> {
  const isGate = (name: EventName) => name === "PreToolUse" || name === "UserPromptSubmit";
  return Object.fromEntries(names.map((name) => [name, { stands: [name], gate: isGate(name) }]));
}
