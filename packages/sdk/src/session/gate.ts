import {
  describeLimit,
  type EventBody,
  escapeForModel,
  isRefusal,
  LIMITS,
  type Outcome,
  type SessionInfo,
} from "@crosshook/core";
import { copyJson, isObject, type JsonObject, messageOf, reasonOf, withoutControls } from "@crosshook/core/adapter";
import { untilAborted } from "./background.ts";
import type { Channel } from "./channel.ts";
import type { Records } from "./records.ts";
import type { InputSchema, PendingCall, SessionOptions } from "./types.ts";

/** What a tool call needs of its turn. */
export interface TurnContext {
  channel: Channel;
  records: Records;
  options: SessionOptions;
  signal: AbortSignal;
  session(): SessionInfo;
  /** Sends an event that the turn waits for, and ends the turn if hooks say so. */
  send(body: EventBody): Promise<Outcome>;
}

export type Refusal = { status: "refused"; by: "hook" | "user" | "host"; text: string };

/** A call on its way through the gate. */
export interface Passage {
  call: PendingCall;
  /** The new input for the tool, once hooks have rewritten it. */
  rewritten?: unknown;
  schema?: InputSchema;
  /** What hooks want the model to read after the result. */
  notes: string[];
}

const refused = (by: Refusal["by"], text: string): Refusal => ({ status: "refused", by, text: escapeForModel(text) });

/** About how many characters a value takes as JSON. */
export function sizeOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? value.length : 1;
  let size = 2;
  for (const key in value) size += key.length + sizeOf((value as JsonObject)[key]);
  return size;
}

/** The call as hooks are to see it. It throws if they could not be shown all of it. */
export function pending(turn: TurnContext, name: string, given: unknown, id: string): PendingCall {
  const input = copyJson(given);
  if (!isObject(input)) throw new Error("it is not an object");
  if (sizeOf(input) > LIMITS.payload) throw new Error(`it is larger than ${describeLimit("payload")}`);
  return { name, id, input, actions: turn.channel.workspace.engine.tools.actions(name, input, turn.session().cwd) };
}

async function takeRewrite(turn: TurnContext, passage: Passage, outcome: Outcome): Promise<Refusal | undefined> {
  const { call, schema } = passage;
  try {
    const checked = await untilAborted(turn.signal, schema?.["~standard"].validate(outcome.updatedInput));
    if (checked?.issues) throw new Error(checked.issues.map(({ message }) => message).join("; "));
    passage.rewritten = checked?.value ?? outcome.updatedInput;
    passage.call = pending(turn, call.name, passage.rewritten, call.id);
    return undefined;
  } catch (error) {
    turn.signal.throwIfAborted();
    const hook = outcome.runs.findLast(({ answer }) => answer.updatedInput)?.hook;
    const message = `The hook '${hook?.name}' rewrote this call into an input that ${call.name} does not take (${messageOf(error)}), so it was refused.`;
    turn.channel.reporter.problem({ severity: "warning", message, hook: hook?.id, file: hook?.source.file });
    return refused("hook", message);
  }
}

function refusalIn(outcome: Outcome): Refusal | undefined {
  if (!isRefusal(outcome.decision)) return undefined;
  return refused("hook", `Hook denied: ${reasonOf(outcome) ?? "a hook ended this turn"}`);
}

/** Tells the hooks that the host or the user refused. */
function denied(turn: TurnContext, tool: PendingCall, by: Refusal["by"], reason: string): Refusal {
  turn.channel.background.add(turn.channel.observe({ name: "PermissionDenied", tool, reason }, turn.session()));
  return refused(by, reason);
}

async function askUser(turn: TurnContext, call: PendingCall, asked?: Outcome): Promise<Refusal | undefined> {
  const { channel, options, signal } = turn;
  const because = asked?.reason ? `: ${asked.reason}` : ".";
  if (!options.ask || turn.session().permissionMode === "dontAsk")
    return denied(turn, call, "host", `This call needs the user's approval, and nobody can be asked here${because}`);
  const message = `${call.name} needs your permission`;
  channel.background.add(channel.observe({ name: "Notification", type: "permission_prompt", message }, turn.session()));
  const hooks = asked?.runs.filter(({ answer }) => answer.decision === "ask").map(({ hook }) => hook.name);
  const reason = asked?.reason && withoutControls(asked.reason);
  const approved = await untilAborted(signal, options.ask({ ...call, reason, hooks, signal }));
  signal.throwIfAborted();
  return approved === true ? undefined : denied(turn, call, "user", `The user refused this call${because}`);
}

/** Takes a call through its hooks, the host's rules and the user. It rejects if the turn is interrupted. */
export async function gate(
  turn: TurnContext,
  passage: Passage,
  requested?: { allowed: boolean; asked?: Outcome },
): Promise<Refusal | "deferred" | undefined> {
  const before = await turn.send({ name: "PreToolUse", tool: passage.call });
  passage.notes = before.context;
  if (before.decision === "defer") return "deferred";
  const refusal = refusalIn(before) ?? (before.updatedInput && (await takeRewrite(turn, passage, before)));
  if (refusal) return refusal;
  const { permission } = turn.options;
  const rule = permission ? await untilAborted(turn.signal, permission(passage.call)) : "allow";
  turn.signal.throwIfAborted();
  if (rule !== "allow" && rule !== "ask")
    return denied(turn, passage.call, "host", "The host's rules refuse this call.");
  // One hook's approval does not answer another's question.
  const asked = before.decision === "ask" ? before : requested?.asked;
  const allowed = before.decision === "allow" || (requested?.allowed && !before.updatedInput);
  if (!asked && (rule === "allow" || allowed)) return undefined;
  if (requested) return askUser(turn, passage.call, asked);

  const request = await turn.send({ name: "PermissionRequest", tool: passage.call });
  const objection = refusalIn(request) ?? (request.updatedInput && (await takeRewrite(turn, passage, request)));
  if (objection) return objection;
  // The guards have not seen this input yet.
  if (request.updatedInput) return gate(turn, passage, { allowed: request.decision === "allow", asked });
  return !asked && request.decision === "allow" ? undefined : askUser(turn, passage.call, asked);
}
