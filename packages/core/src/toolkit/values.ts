import type { Json, JsonObject } from "../contract/json.ts";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asArray(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export function asStrings(value: Json | undefined): string[] {
  return asArray(value).filter((item) => typeof item === "string");
}

export function oneOf<const T extends string>(value: unknown, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === value);
}

/** Looks up a key that a user chose, such as `constructor`, without finding what every object inherits. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The first key that has this value. */
export function keyOf(table: Readonly<Record<string, string>>, value: string): string | undefined {
  return Object.keys(table).find((key) => table[key] === value);
}

/** Those of the keys that the object has, or `undefined` if it has none. */
export function pick(object: JsonObject, keys: readonly string[]): JsonObject | undefined {
  const present = keys.filter((key) => object[key] !== undefined);
  return present.length > 0 ? Object.fromEntries(present.map((key) => [key, object[key]])) : undefined;
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The items that share a key, set by set. One without a key is in none. */
export function setsOf<T>(items: readonly T[], keyOf: (item: T) => string | false | undefined): [T, ...T[]][] {
  const sets = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !sets.get(key)?.push(item)) sets.set(key, [item]);
  }
  return [...sets.values()];
}

/** The result of work that may fail, or `undefined` if it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Puts off a computation until its result is needed, and does it once. */
export function lazy<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** Errors of another realm, and those that libraries throw as plain objects, have a message too. */
export function messageOf(error: unknown): string {
  const unreadable = "it threw something that is not an Error";
  try {
    return asString((error as Partial<Error> | undefined)?.message ?? error) ?? unreadable;
  } catch {
    // Callers are already handling one error, and have no place for a second from a getter or a proxy.
    return unreadable;
  }
}
