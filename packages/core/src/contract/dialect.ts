import type { Action, ActionChanges } from "./action.ts";
import type { Answer, Run } from "./answer.ts";
import type { Files, Place } from "./discovery.ts";
import type { HookEvent, Origin } from "./event.ts";
import type { Hook } from "./hook.ts";
import type { Env, Json, JsonObject, Result } from "./json.ts";

/** A tool call as one format's hooks see it. */
export interface ShownTool {
  name: string;
  input(): JsonObject;
  /** Which fields of the action a rewrite of `input()` changes. Absent when the host's own input is shown. */
  changes?(updatedInput: JsonObject): Result<ActionChanges>;
  /** It stands in for another kind of action, so approving it approves nothing. */
  disguised?: boolean;
}

/** An event as one format's hooks see it. */
export interface View {
  /** The format's own name for it. */
  event: string;
  /** A matcher selects the view if it fits one of these. Absent when matchers are ignored. */
  subjects?: readonly string[];
  tool?: ShownTool;
  /** Called only when a hook is going to run, so it may read files. */
  payload(): JsonObject;
}

/** The views that stand for one event of a format. A hook runs once, under the first that selects it. */
export type Step = readonly View[];

export interface EventContext extends Place {
  event: HookEvent;
  files: Pick<Files, "text" | "kind">;
  /** What the adapter's discovery returned. */
  settings: JsonObject;
  /** What the dialect's `remember` returned last in this session. */
  memory: JsonObject;
  /** Runs a test that might backtrack badly. If it overruns, the engine reports that and this returns true. */
  bounded(test: () => boolean): boolean;
}

export interface ProcessInvocation {
  type: "process";
  file: string;
  args: readonly string[];
  cwd: string;
  /** Laid over the host's environment. `undefined` takes a variable out. */
  env: Env;
  /** Variables that must each name a writable file of the session's own, which the engine supplies. */
  scratchFiles?: readonly string[];
  /** Whether this first line of output moves the hook to the background. */
  detachesOn?(firstLine: string): boolean;
}

export interface HttpInvocation {
  type: "http";
  url: string;
  headers?: Readonly<Record<string, string>>;
  /** Address ranges, in CIDR notation, that the request must not connect to. */
  refusedRanges?: readonly string[];
}

/** A job for the host's model or MCP servers. */
export type Evaluation =
  | { type: "prompt" | "agent"; prompt: string; model?: string }
  | { type: "mcp_tool"; server: string; tool: string; input: JsonObject };

export type Invocation = ProcessInvocation | HttpInvocation | Evaluation;

export interface Exit {
  type: "exit";
  /** `null` when a signal ended it. */
  code: number | null;
  signal?: string;
  stdout: string;
  stderr: string;
}

/** What came back from a hook that ran to its end. */
export type RawResult =
  | Exit
  | { type: "response"; status: number; body: string }
  /** From a callback, or from the host's evaluator: `{ ok, reason }` from a model, text from an MCP tool. */
  | { type: "value"; value: Json | undefined };

/** How a format talks to the hooks that are written in it. */
export interface Dialect {
  /** Whether these matching hooks run one after another. By default they all start at once. */
  serial?(hooks: readonly Hook[]): boolean;
  /** Whether a refusal of this event ends a serial run. */
  stopsAtRefusal?(event: string): boolean;
  /** In a serial run, the payload that the next hook gets after this one. By default all get the same. */
  chain?(payload: JsonObject, run: Run): JsonObject;
  /** Of several rewrites or replacements, which counts. The default is the last. */
  rewriteWins?: "first" | "last";
  /** Of several copies of a hook, whose options count. The default is the first. */
  copyWins?: "first" | "last";
  /** How a hook asks to fail closed, as a refusal should quote it. */
  failClosedBy?: string;
  /** The most characters of each kind that the model gets from one hook. */
  limits?: { denial?: number; feedback?: number; context?: number; replacement?: number };
  /** Context over its limit goes to a file, and the model gets the path and this many characters. */
  contextPreview?: number;
  /** Half of that preview comes from the end of the text. */
  previewKeepsEnd?: boolean;
  /** How often the format's agent lets hooks keep one turn going. Its hooks rely on that to end a loop. */
  stopLimit?(env: Env): number;

  /** Shows an event of another host, once for each action of a tool call. A refusal skips the later steps. */
  present(context: EventContext, action?: Action): readonly Step[];
  /** Shows an event that the format's own agent sent. */
  presentOwn(origin: Origin, context: EventContext): View;
  /** Why a hook whose matcher fits should not run after all. */
  exclude?(hook: Hook, view: View, context: EventContext): string | undefined;
  /** How to start a hook. A fault means that it counts as failed. It is not called for callbacks. */
  invoke(hook: Hook, view: View, context: EventContext): Result<Invocation>;
  /** Reads an answer exactly as the format's own agent does. The engine sees to failing closed. */
  read(result: RawResult, hook: Hook, view: View, context: EventContext): Answer;
  /** Applies the format's rules across the answers of one step. It returns one answer for each run. */
  reconcile?(runs: readonly Run[]): readonly Answer[];
  /** Works out what later events of the session need to know. The engine stores it. */
  remember?(runs: readonly Run[], context: EventContext): JsonObject;
}
