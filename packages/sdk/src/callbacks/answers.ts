import type { Action } from "@crosshook/core/adapter";

/** What a callback can say. Each helper makes one; return several in a list. */
export type Allow = { type: "allow" };
export type Deny = { type: "deny"; reason: string };
export type Ask = { type: "ask"; reason: string };
export type Defer = { type: "defer"; reason?: string };
export type Rewrite<Changes = ChangesTo<Action>> = { type: "rewrite"; changes: Changes };
export type Context = { type: "context"; text: string };
export type Replace = { type: "replace"; text: string };
export type Block = { type: "block"; reason: string };
export type Stop = { type: "stop"; reason: string };
export type Tell = { type: "tell"; text: string };

type Fixed = "kind" | "name" | "server" | "tool" | "edits";
type FieldOf<A> = A extends unknown ? keyof A : never;

/** New values for some fields of an action. What the call is, and which tool it goes to, cannot change. */
export type ChangesTo<A extends Action> = A extends Action
  ? Partial<Omit<A, Fixed>> & { [Field in Fixed | Exclude<FieldOf<Action>, keyof A>]?: never }
  : never;

type Gate<A extends Action> = Allow | Deny | Rewrite<ChangesTo<A>> | Stop;

/** The answers that each event takes, besides `tell`. */
export interface AnswersByEvent<A extends Action = Action> {
  SessionStart: Context;
  UserPromptSubmit: Block | Context | Stop;
  PreToolUse: Gate<A> | Ask | Defer | Context;
  PermissionRequest: Gate<A>;
  PostToolUse: Block | Context | Replace | Stop;
  PostToolUseFailure: Block | Context | Replace;
  Stop: Block | Context | Stop;
  SubagentStart: Deny | Context;
  SubagentStop: Block | Context | Stop;
  PreCompact: Block | Context;
}

export type AnswerTo<Event, A extends Action = Action> =
  Tell | (Event extends keyof AnswersByEvent ? AnswersByEvent<A>[Event] : never);

/** Approves a call, so that the host's permission prompt is skipped. For "no objection", return nothing. */
export const allow = (): Allow => ({ type: "allow" });
/** Refuses a call or a subagent. The model reads the reason. */
export const deny = (reason: string): Deny => ({ type: "deny", reason });
/** Puts a call to the user. Where nobody can be asked, it is refused. */
export const ask = (reason: string): Ask => ({ type: "ask", reason });
/** Hands a call back to the host, to be run later. */
export const defer = (reason?: string): Defer => ({ type: "defer", reason });
/** Changes fields of the action, such as `{ command }`. The rest of the tool's input stays. */
export const rewrite = <Changes extends ChangesTo<Action>>(changes: Changes): Rewrite<Changes> => ({
  type: "rewrite",
  changes,
});
/** Adds a note for the model. At a stop it keeps the agent working. */
export const context = (text: string): Context => ({ type: "context", text });
/** Gives the model this text in place of the tool's result. */
export const replace = (text: string): Replace => ({ type: "replace", text });
/** Refuses a prompt, a stop or a compaction. After a tool, it is feedback for the model. */
export const block = (reason: string): Block => ({ type: "block", reason });
/** Ends the turn. */
export const stop = (reason: string): Stop => ({ type: "stop", reason });
/** Shows the user a message that the model does not see. */
export const tell = (text: string): Tell => ({ type: "tell", text });
