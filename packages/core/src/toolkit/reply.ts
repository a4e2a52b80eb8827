import type { Outcome } from "../contract/answer.ts";
import type { HookEvent } from "../contract/event.ts";
import type { Reply } from "../contract/host.ts";
import type { JsonObject } from "../contract/json.ts";
import { joinTexts } from "./text.ts";

/** The host's own name for an event. */
export function ownNameOf(event: HookEvent): string {
  return event.origin?.event ?? event.name;
}

/** Whether any of these fields would be printed. */
export function saysAnything(fields: JsonObject): boolean {
  return Object.values(fields).some((value) => value !== undefined);
}

export function jsonReply(output: JsonObject): Reply {
  // Agents written in Rust reject a whole reply over half of a surrogate pair.
  const wellFormed = (_key: string, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value);
  return { stdout: `${JSON.stringify(output, wellFormed)}\n` };
}

/** The text that goes with an outcome's decision: what the model should read, or else the reason for the user. */
export function reasonOf(outcome: Outcome): string | undefined {
  return joinTexts(outcome.feedback) ?? outcome.reason;
}

/** All of an outcome's context as one text. */
export function contextOf(outcome: Outcome): string | undefined {
  return joinTexts(outcome.context, "\n\n");
}

/** The reasons and the context together, for where a host has one channel to the model. */
export function feedbackOf(outcome: Outcome): string | undefined {
  return joinTexts([...outcome.feedback, ...outcome.context], "\n\n");
}
