import type { Json, JsonObject, Result } from "../contract/json.ts";
import { asObject, asString } from "./values.ts";

/** A prompt hook's text with the payload in place of `$ARGUMENTS`, or else after it. */
export function withArguments(prompt: string, payload: JsonObject): string {
  const json = JSON.stringify(payload);
  return prompt.includes("$ARGUMENTS") ? prompt.replaceAll("$ARGUMENTS", () => json) : `${prompt}\n\n${json}`;
}

export interface ModelVerdict {
  ok: boolean;
  reason?: string;
  impossible: boolean;
}

/** Reads what a model answered to a prompt hook. */
export function modelVerdict(value: Json | undefined): Result<ModelVerdict> {
  const { ok, reason, impossible } = asObject(value);
  if (typeof ok !== "boolean") return { fault: 'the model\'s answer has no "ok"' };
  return { value: { ok, reason: asString(reason), impossible: impossible === true } };
}
