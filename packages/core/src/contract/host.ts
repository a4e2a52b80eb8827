import type { Action, ActionChanges, ToolCall } from "./action.ts";
import type { Outcome } from "./answer.ts";
import type { HookEvent } from "./event.ts";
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
  replace?: boolean;
  userMessage?: boolean;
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
}
