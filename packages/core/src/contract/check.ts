import type { DiscoveryContext } from "./discovery.ts";
import type { Declaration, Hook } from "./hook.ts";
import type { JsonObject, JsonPath } from "./json.ts";

export interface CheckedEvent {
  /** What a matcher is tested against: a tool's name, any text, or one of these values. Absent when it is ignored. */
  matches?: "tool" | "text" | readonly string[];
  /** Completes the sentence "To refuse, …". Absent when the event cannot be refused. */
  howToRefuse?: string;
  /** Set where a refusal keeps the agent going: the payload field that tells a hook that it has refused before. */
  loopFlag?: string;
  /** When the agent does not raise it although it has it, as a sentence without its full stop. */
  caveat?: string;
}

/** An answer that refuses. `key` is the one in it that holds the verdict, by which a script's text gives it away. */
export interface Refusal {
  key: string;
  answer: JsonObject;
}

/** A key of an entry that does not do what its author will expect. Both texts are whole sentences. */
export interface IdleOption {
  key: string;
  cause: string;
  remedy: string;
  /** The hook never runs because of it. */
  fatal?: boolean;
}

/**
 * What `check` must know of an agent. The rules are not the adapter's business, and they ask the dialect whatever it
 * can tell: what a hook runs and where, which variables and fields it gets, and whether an answer refuses.
 */
export interface Checker {
  /** Every event, by the format's own name. */
  events: Readonly<Record<string, CheckedEvent>>;
  keys: {
    /** The keys of a group, `{ matcher, hooks: […] }`. Absent when handlers stand directly under their event. */
    group?: readonly string[];
    /** The keys of a handler that change what happens, which leaves out labels such as `statusMessage`. */
    handler: readonly string[];
  };
  /** What 1 stands for in a handler's `timeout`. */
  timeoutUnit: "seconds" | "milliseconds";
  /** Every built-in tool as payloads name it, with the other names by which a matcher selects it. */
  tools: Readonly<Record<string, readonly string[]>>;
  /** Fits the name of any MCP tool, and shows the form of one. */
  mcp: { pattern: RegExp; example: string };
  /** The key of a handler that takes a permission rule, such as `Bash(git *)`. */
  conditionKey?: string;
  /** Variables that the agent may set, beyond those that the dialect's `invoke` gives. */
  variables?: readonly string[];
  /** Shell text for the project's folder, as it should be written before `/script.sh`. */
  projectFolder: string;
  /** Payload fields that the agent may send, beyond those that the dialect's `present` gives. */
  fields?: readonly string[];
  /** The answers by which scripts in this format refuse, on this event or on others. */
  refusals(event: string): readonly Refusal[];
  /** The keys by which an answer asks for what not every host can do. */
  answerKeys?: Readonly<Partial<Record<"rewrite" | "context" | "replace", readonly string[]>>>;
  /** Keys of an answer that the agent passes over, unless the script also has the key beside each, with the remedy. */
  idleAnswerKeys?: Readonly<Record<string, { unless: string; remedy: string }>>;
  /** Files in which people put hooks although the agent does not read them, each with the one that it does read. */
  strayFiles(context: DiscoveryContext): readonly { file: string; instead: string }[];
  /** The plugins that are enabled and not installed, each with the place that enables it. */
  missingPlugins?(context: DiscoveryContext): readonly { name: string; file: string; path: JsonPath }[];
  idleOptions?(hook: Hook): readonly IdleOption[];
  /**
   * What to make of a hook's `ignoredByAgent`. By default its file is at fault. `approval` waits for the user, as with
   * trust in each hook; `harmless` needs no mending.
   */
  ignoring?(
    why: string,
    hook: Declaration,
  ): { kind: "flaw" | "approval"; remedy: string; line?: number } | { kind: "harmless" } | undefined;
  /** Whether the entry itself limits how often the hook can keep the agent going. */
  limitsLoop?(hook: Hook): boolean;
  /** Whether the agent listens to this hook's refusal although it runs in the background. */
  heardInBackground?(hook: Hook): boolean;
  /** What goes wrong when the agent's own import runs this hook of another format, each as a clause. */
  importLosses?(hook: Hook): readonly string[];
}
