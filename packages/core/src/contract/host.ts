import type { Action, ActionChanges, ToolCall } from "./action.ts";
import type { Outcome } from "./answer.ts";
import type { Files } from "./discovery.ts";
import type { HookEvent } from "./event.ts";
import type { Declaration } from "./hook.ts";
import type { Env, JsonObject, Result } from "./json.ts";

/** What the engine must know of a host's tools to carry a rewrite over. */
export interface HostTools {
  actions(name: string, input: JsonObject, cwd: string): readonly Action[];
  /** The call's input with one of its actions changed, or why the tool cannot do that. */
  apply(call: ToolCall, actionIndex: number, changes: ActionChanges): Result<JsonObject>;
  /** Why the tool would not accept this as the call's new input. */
  check(call: ToolCall, input: JsonObject): string | undefined;
}

/** What a host can do with an outcome on one event. */
export interface Abilities {
  /** Deny or block, whichever the event has. */
  refuse?: boolean;
  ask?: boolean;
  defer?: boolean;
  allow?: boolean;
  stop?: boolean;
  /** The whole input can be replaced; or it can be patched, which removes no key; or only these keys can be. */
  rewrite?: boolean | "patch" | readonly string[];
  context?: boolean;
  /** The host cuts or drops context that is longer than this many characters. What does not fit waits for a later event. */
  contextLimit?: number;
  replace?: boolean;
  userMessage?: boolean;
  /** The host cuts the messages for the user, taken together, at this many characters. */
  messageLimit?: number;
  /** Only some of the host's interfaces show this event's messages, so a notice that is given once waits for the next. */
  messageMayBeHidden?: boolean;
}

/** The part that an event plays where a host raises several for one call. Foreign hooks run at only one of them. */
export interface Stage {
  /** Equal on the events of one call that share something. It is stored only as a hash. */
  call: string;
  /** The host's event at which the hooks run instead. */
  leaveTo?: string;
  /** A later gate on the same call. With `asks`, an `ask` is held over to it. */
  next?: { event: string; asks?: boolean };
  /** This is such a later gate: hooks run only if nothing shows that they have seen the call. */
  repeats?: boolean;
  /** What this event tells of the call, and a later one does not. */
  note?: JsonObject;
  /** The event, filled in from an earlier one's note. */
  complete?(note: JsonObject): HookEvent;
}

/** What a command hook prints and exits with. */
export interface Reply {
  stdout: string;
  stderr?: string;
  exitCode?: number;
}

export interface HostContext {
  env: Env;
  /** The working folder of the process that got the payload. */
  cwd: string;
  /** The event's name, for agents whose payloads do not carry it. */
  event?: string;
  /** The engine supplies this, for agents that work out which file a call means from what exists. */
  files?: Pick<Files, "kind" | "names" | "isLink">;
}

/** How crosshook talks to the agent itself. */
export interface Host {
  /** Whether the payload is plainly this agent's. */
  recognises(payload: JsonObject, env: Env): boolean;
  decode(payload: JsonObject, context: HostContext): Result<HookEvent>;
  tools: HostTools;
  abilities(event: HookEvent): Abilities;
  /** Prints an outcome that has been narrowed to `abilities`. */
  reply(outcome: Outcome, event: HookEvent): Reply;
  /** For an agent that raises several events for one call. */
  stage?(event: HookEvent): Stage | undefined;
  /** Its stops say how often hooks have kept the turn going. If they only say whether, the bridge counts. */
  countsLoops?: boolean;
  /**
   * For an agent that sends a refused stop's reason to itself as a prompt, and whose later stops may not say that hooks
   * kept the turn going: a text that is equal on all stops of one turn. It is stored only as a hash.
   */
  turnOf?(stop: HookEvent): string;
  /** It runs a project's hooks only where crosshook's trust store trusts the folder. */
  sharesTrust?: boolean;
  /** Whether it may run this foreign hook by itself, on its own trust in the project. */
  mayImport?(hook: Declaration): boolean;
  /** The variable that names the project to its hooks, for when a payload cannot be read. */
  projectVariable?: string;
}
