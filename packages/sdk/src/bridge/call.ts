import type { Abilities, Agent, Declaration, HookEvent, Lane, Place, Problem, User } from "@crosshook/core";
import type { Store } from "./state/store.ts";

/** The hooks that one entry of a host's file answers for. */
export interface Selection {
  lanes: readonly Lane[];
  place: Place;
  /** From loading. The user hears of each once. */
  problems?: readonly Problem[];
  /** The host runs the hooks of its own format, which are among the lanes only so that no program runs twice. */
  hostRunsItsOwn?: boolean;
  /**
   * Whether the entry is also called on this event of the host's. Work is left to another event of a call only if it is.
   * By default it is called on none.
   */
  hears?(event: string): boolean;
}

/** One call of an entry by its host. */
export interface Call extends Selection {
  host: Agent;
  event: HookEvent;
  user: User;
  store: Store;
  /** Keeps apart what several entries store in one session. */
  entry: string;
}

/** The host's own name for an event. */
export const hostNameOf = (event: HookEvent): string => event.origin?.event ?? event.name;

export const isStop = (event: HookEvent): event is HookEvent<"Stop" | "SubagentStop"> =>
  event.name === "Stop" || event.name === "SubagentStop";

/** Whether context can go along with any reply. At a stop it would keep the agent going, and a subagent gets its own. */
export const takesContext = (event: HookEvent, can: Abilities): boolean =>
  !!can.context && !isStop(event) && event.name !== "SubagentStart";

export const isForeignTo = (host: Agent, hook: Declaration): boolean => hook.format !== host.format || !!hook.imported;

/** The hooks that crosshook is to run, on whatever event and in whatever state. */
export function hooksOf({ lanes, hostRunsItsOwn }: Selection, host: Agent): Lane["hooks"] {
  return lanes.flatMap(({ hooks }) => hooks).filter((hook) => !hostRunsItsOwn || isForeignTo(host, hook));
}
