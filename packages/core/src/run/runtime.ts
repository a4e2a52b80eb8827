import type { Run } from "../contract/answer.ts";
import type { Evaluation } from "../contract/dialect.ts";
import type { Hook } from "../contract/hook.ts";
import type { HostTools } from "../contract/host.ts";
import type { Json } from "../contract/json.ts";
import type { Launcher } from "./launcher.ts";
import type { start } from "./start.ts";

/** The addresses of a host name. */
export type Resolver = (hostname: string) => Promise<readonly string[]>;

/** Asks the host's model, which answers `{ ok, reason }`, or calls one of its MCP tools, which answers with text. */
export type Evaluator = (evaluation: Evaluation, options: { signal: AbortSignal; hook: Hook }) => Json | Promise<Json>;

/** What running hooks needs from whoever hosts them. */
export interface Runtime {
  tools: HostTools;
  /** The default is plain `spawn`. */
  launcher?: Launcher;
  /** Kills the running hooks. The event then rejects with the signal's reason. */
  signal?: AbortSignal;
  evaluate?: Evaluator;
  resolve?: Resolver;
  /** A private folder that lasts as long as the session. It is asked for only when a hook needs a file. */
  scratchFolder(): string;
  /** Given by a host that stays to hear from async hooks. Without it they are left to finish on their own. */
  background?: { signal: AbortSignal; track(run: Promise<Run>): void };
  /** The ids of the `once` hooks that have run in this session. */
  spent?: { has(id: string): boolean; add(id: string): void };
  /** Told of each hook that has started and did not answer at once. */
  onWait?(hook: Hook): void;
  /** Keeps each hook's input and output on its run. */
  trace?: boolean;
}

/** A runtime with the means to start hooks that are not callbacks. */
export interface Runner extends Runtime {
  start: typeof start;
}
