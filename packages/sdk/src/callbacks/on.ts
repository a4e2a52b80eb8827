import type { Action, ActionKind, ActionOf, EventBody, EventName, SessionInfo } from "@crosshook/core/adapter";
import type { AnswerTo } from "./answers.ts";

/** The events that a callback can wait for. */
export type CallbackEventName = Exclude<EventName, "Native">;

/** A callback's own copy of an event. A call with several actions is put to it once for each. */
export type CallbackEvent<Name extends CallbackEventName, Kind extends ActionKind = ActionKind> = EventBody<Name> & {
  session: Omit<SessionInfo, "transcripts">;
  /** Aborts at the callback's timeout, and when the turn is interrupted. */
  readonly signal: AbortSignal;
} & (EventBody<Name> extends { tool: unknown } ? { action: ActionOf<Kind> } : unknown);

// biome-ignore lint/suspicious/noConfusingVoidType: a callback that has no opinion returns nothing.
type Returned<Answer> = Answer | readonly (Answer | undefined)[] | undefined | void;

export type Callback<Name extends CallbackEventName, Kind extends ActionKind = ActionKind> = (
  event: CallbackEvent<Name, Kind>,
) => Returned<AnswerTo<Name, ActionOf<Kind> & Action>> | Promise<Returned<AnswerTo<Name, ActionOf<Kind> & Action>>>;

export interface CallbackOptions {
  /** What the model and the user know it by. */
  name?: string;
  /** The default is 30 s; 600 s after a tool and at a stop; 1.5 s at a session's end. */
  timeoutMs?: number;
  /** Refuses the event if the callback throws, times out or returns nonsense. After a tool, withholds the result. */
  failClosed?: boolean;
}

export interface ToolFilter<Kind extends ActionKind = ActionKind> {
  action?: Kind | readonly Kind[];
  /** The host's own name for the tool. */
  tool?: string | readonly string[] | RegExp;
}

export type Filter<Name extends CallbackEventName, Kind extends ActionKind = ActionKind> = CallbackOptions &
  (EventBody<Name> extends { tool: unknown } ? ToolFilter<Kind> : { action?: never; tool?: never });

/** Registers a callback, and returns a function that takes it out again. */
export interface On {
  <Name extends CallbackEventName>(event: Name, callback: Callback<Name>): () => void;
  <Name extends CallbackEventName, Kind extends ActionKind = ActionKind>(
    event: Name,
    filter: Filter<Name, Kind> & { action?: Kind | readonly Kind[] },
    callback: Callback<Name, Kind>,
  ): () => void;
}
