import type { Json } from "../contract/json.ts";
import { MAX_DEPTH } from "./json-text.ts";

/**
 * A value as it would arrive after a trip through JSON, at a fraction of the cost: texts are shared, not copied. It
 * throws if the value nests too deep, as one that holds itself does.
 */
export function copyJson<T extends Json | undefined>(value: T): T;
export function copyJson(value: unknown): Json | undefined;
export function copyJson(value: unknown): Json | undefined {
  return copyAt(value, 0);
}

function copyAt(given: unknown, depth: number): Json | undefined {
  if (typeof given === "string" || typeof given === "number" || typeof given === "boolean") return given;
  if (typeof given === "bigint") return String(given);
  if (typeof given !== "object") return undefined;
  if (given === null) return null;
  if (depth >= MAX_DEPTH) throw new Error(`it nests deeper than ${MAX_DEPTH} levels`);
  const value = given as Record<string, unknown>;
  if (typeof value.toJSON === "function") return copyAt(value.toJSON(), depth + 1);
  if (Array.isArray(value)) return [...value].map((item) => copyAt(item, depth + 1) ?? null);
  let copy: Record<string, Json> = {};
  for (const key of Object.keys(value)) {
    const item = copyAt(value[key], depth + 1);
    if (item === undefined) continue;
    // Assigning to this key would set the prototype.
    if (key === "__proto__") copy = { ...copy, [key]: item };
    else copy[key] = item;
  }
  return copy;
}
