import type { Action, EventFields, Hook, JsonObject, PermissionMode, SessionSource } from "@crosshook/core/adapter";
import type { FrontMatter } from "../hooks/front-matter.ts";
import type { PlaceOptions } from "../hooks/options.ts";
import type { HookControl } from "../manage/control/control.ts";

/** A tool call, as plain data. */
export interface Call<Input extends object = JsonObject> {
  name: string;
  input: Input;
  id?: string;
}

/** A call that is about to run, with any rewrite applied. */
export interface PendingCall extends Required<Call> {
  actions: readonly Action[];
}

export interface AskRequest extends PendingCall {
  /** Why hooks want the user asked, and their names. Both are absent when `permission` asked. */
  reason?: string;
  hooks?: string[];
  /** Aborts when the turn is interrupted, so that the prompt can be closed. */
  signal: AbortSignal;
}

/** What may change in the course of a session. */
export interface SessionState {
  /** The agent's working folder, which follows its `cd`. */
  cwd?: string;
  model?: string;
  /** In `dontAsk`, a call that would be put to the user is refused. */
  permissionMode?: PermissionMode;
}

export interface SessionOptions extends PlaceOptions, SessionState {
  id?: string;
  /** The default is `startup`. */
  source?: SessionSource;
  /** Puts a call to the user. Only `true` lets it run. Without this, such calls are refused. */
  ask?(request: AskRequest): boolean | Promise<boolean>;
  /** The host's own rules, applied after the hooks. A hook's `allow` lifts an `ask`, but never a `deny`. */
  permission?(call: PendingCall): Permission | Promise<Permission>;
  /** How long after a turn `idle_prompt` fires. The default is a minute. */
  idleMs?: number;
}

export type Permission = "allow" | "ask" | "deny";

export interface TurnOptions {
  /** The turn's `promptId`. */
  id?: string;
  /** Interrupts the turn, as `cancel()` does. */
  signal?: AbortSignal;
  /** For a prompt that the user did not type: hooks hear of it, but cannot refuse it. */
  observeOnly?: boolean;
}

export interface SubagentOptions {
  /** Built-in types are `general-purpose`, `explore` and `plan`. */
  type: string;
  id?: string;
  description?: string;
  /** Hooks that apply while it runs. */
  frontMatter?: FrontMatter;
}

export type Compaction = { blocked: string; summary?: undefined } | { blocked?: undefined; summary: string };

export interface Session extends AsyncDisposable {
  readonly id: string;
  /** Why hooks refused this subagent. Its prompts are blocked too. */
  readonly blocked?: string;
  /** Starts a turn with a prompt. A turn that is still running ends without a report. */
  prompt(text: string, options?: TurnOptions): Promise<Turn>;
  /** Starts a turn without a prompt: to run a deferred call, or after a `wake` report. */
  resume(options?: Omit<TurnOptions, "observeOnly">): Turn;
  /** Starts a session of its own that runs the same hooks. End it when it is done. */
  startSubagent(options: SubagentOptions): Promise<Session>;
  /** Runs `summarise`, with what hooks want the summary to heed, unless they refuse or the turn is interrupted. */
  compact(
    options: EventFields["PreCompact"],
    summarise: (notes: string[]) => string | Promise<string>,
  ): Promise<Compaction>;
  /** Raises a notification without waiting for its hooks. */
  notify(notification: EventFields["Notification"]): void;
  /** Adds a skill's hooks to this session, and returns a function that takes them out. */
  addSkill(frontMatter: FrontMatter): () => void;
  update(state: SessionState): void;
  /** Shell lines that hooks have left for the agent's commands. Put them ahead of each. */
  shellSetup(): string;
  /** The hooks of this session's files and skills, whatever their state. */
  list(): Hook[];
  /** Reads the files again, for this session alone. */
  reload(): void;
  /** Management and the `/hooks-*` commands, on this session's folder and home. A change applies here at once. */
  control(): Promise<HookControl>;
  end(reason?: string): Promise<void>;
}

/** A Standard Schema, as zod, Valibot and ArkType make them. */
export interface InputSchema {
  "~standard": { validate(value: unknown): Validation | Promise<Validation> };
}

type Validation = { value?: unknown; issues?: readonly { message: string }[] };

export interface RunToolOptions {
  /** The tool's schema. A rewrite that does not fit it refuses the call. */
  schema?: InputSchema;
}

export type Execute<Input, Output> = (input: Input, options: { signal: AbortSignal }) => Output | PromiseLike<Output>;

type Ending<Input extends object, Output> =
  /** `input` is what ran, and `output` is what the tool returned, whatever hooks gave the model. */
  | { status: "ok"; input: Input; output: Output }
  | { status: "failed"; input: Input; error: unknown }
  | { status: "refused"; by: "hook" | "user" | "host" }
  /** Store `call`, and pass it to `runTool` when its time has come. */
  | { status: "deferred"; call: Required<Call<Input>> }
  /** The turn ended before the call was through. */
  | { status: "cancelled" };

export type ToolOutcome<Input extends object = JsonObject, Output = unknown> = Ending<Input, Output> & {
  /** All that the model is to read: the result, its replacement or the refusal, and then the reminders. */
  toModel: string;
  /** The text that hooks put in place of the result. */
  replacement?: string;
  /** What hooks have to tell the model, each in its `<system-reminder>`. */
  reminders: string[];
};

/** With `continue`, send `feedback` to the model as a user message and go on. */
export type Next = { continue: true; feedback: string } | { continue: false; reason?: string };

export type CancelReason =
  "user_interrupt" | "permission_rejected" | "permission_cancelled" | "max_turns" | "no_progress" | "unknown";

export interface Turn {
  readonly id: string;
  /** Why hooks refused the prompt. Show it to the user, and keep the prompt from the model. */
  readonly blocked?: string;
  /** Reminders to send to the model with the prompt. */
  readonly context: readonly string[];
  /** Whether the turn is over: it stopped, failed or was cancelled, or a hook ended it. No more tools run then. */
  readonly ended: boolean;
  /** Aborts when the turn is interrupted, fails or is replaced before its end. */
  readonly signal: AbortSignal;
  /** Takes a call through its gate, runs it, and takes its result through the hooks. It does not reject. */
  runTool<Input extends object, Output>(
    call: Call<Input>,
    execute: Execute<Input, Output>,
    options?: RunToolOptions,
  ): Promise<ToolOutcome<Input, Output>>;
  /** Asks whether the agent may stop. Hooks can keep a turn going 8 times. */
  stop(lastMessage?: string, pending?: Pick<EventFields["Stop"], "backgroundTasks" | "sessionCrons">): Promise<Next>;
  /** Ends the turn over an error of the model's API. `error` is its class, such as `rate_limit`. */
  fail(failure: EventFields["StopFailure"]): void;
  /** Ends the turn unfinished, and kills a gate that is running. The default reason is `user_interrupt`. */
  cancel(cause?: Omit<EventFields["StopCancelled"], "reason"> & { reason?: CancelReason }): void;
}
