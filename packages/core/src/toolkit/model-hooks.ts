import type { Json, JsonObject, Result } from "../contract/json.ts";
import { valueAt } from "./validate.ts";
import { asObject, asString, isObject } from "./values.ts";

/** A prompt hook's text with the payload in place of `$ARGUMENTS`, or else after it. */
export function withArguments(prompt: string, payload: JsonObject): string {
  const json = JSON.stringify(payload);
  return prompt.includes("$ARGUMENTS") ? prompt.replaceAll("$ARGUMENTS", () => json) : `${prompt}\n\n${json}`;
}

/** Fills `${tool_input.command}` and the like into the strings of an MCP tool's input. */
export function fillFrom(payload: JsonObject, value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => fillFrom(payload, item) ?? null);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillFrom(payload, item)]));
  if (typeof value !== "string") return value;
  return value.replace(/\$\{([\w.]+)\}/g, (_written, path: string) => {
    const found = valueAt(payload, path.split("."));
    return asString(found) ?? JSON.stringify(found) ?? "";
  });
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
