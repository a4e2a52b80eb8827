import type { Json, JsonPath } from "../contract/json.ts";
import { clip } from "./text.ts";
import { isObject, lazy } from "./values.ts";

interface Issue {
  code?: string;
  path: readonly PropertyKey[];
  message: string;
  expected?: string;
  values?: readonly unknown[];
  options?: readonly unknown[];
  origin?: string;
  minimum?: number | bigint;
  inclusive?: boolean;
}

/** The part of a zod schema that is used, so that an adapter may bring its own version of zod. */
export interface Schema<T> {
  safeParse(value: unknown): { success: true; data: T } | { success: false; error: { issues: readonly Issue[] } };
}

export type Checked<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string; path: JsonPath };
export type Validator<T> = (value: Json | undefined) => Checked<T>;

/**
 * Turns a zod schema into a check that words its own fault. The schema is built on first use, since most runs need few
 * of them. The wording does not rest on zod's locale, which belongs to the whole process.
 */
export function validator<T>(build: () => Schema<T>): Validator<T> {
  const schema = lazy(build);
  return (value) => {
    const parsed = schema().safeParse(value);
    return parsed.success ? { value: parsed.data } : faultAt(value, parsed.error.issues[0]);
  };
}

/** Words an issue of a value, or of its part at `within`. */
export function faultAt(
  value: Json | undefined,
  issue: Issue = { path: [], message: "" },
  within: JsonPath = [],
): { fault: string; path: JsonPath } {
  const path = [...within, ...issue.path.filter((key) => typeof key !== "symbol")];
  const found = valueAt(value, path);
  const subject = path.length > 0 ? `"${path.join(".")}"` : "it";
  const wanted = describeWanted(issue);
  const fault =
    found === undefined
      ? `${subject} is missing (it must be ${wanted})`
      : `${subject} must be ${wanted}, not ${describeFound(found, issue)}`;
  return { fault, path };
}

export function valueAt(root: Json | undefined, path: JsonPath): Json | undefined {
  let value = root;
  for (const key of path) {
    value = Array.isArray(value) ? value[Number(key)] : isObject(value) ? value[key] : undefined;
  }
  return value;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  object: "an object",
  record: "an object",
};

function describeWanted({ expected, values, options, origin, minimum, inclusive }: Issue): string {
  const choices = (values ?? options)?.filter((choice) => choice !== undefined);
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" or ");
  if (expected) return TYPE_NAMES[expected] ?? `a ${expected}`;
  if (origin === "string") return "some text";
  if (minimum !== undefined) return `${inclusive ? "at least" : "above"} ${minimum}`;
  return "a valid value";
}

function describeFound(found: Json, { values, options }: Issue): string {
  if (typeof found === "object" && found !== null) return Array.isArray(found) ? "a list" : "an object";
  // A string in the wrong place may be a secret. One that misses a list of words is a misspelling.
  if (typeof found === "string")
    return values || options || found === "" ? JSON.stringify(clip(found, 40)) : "a string";
  return String(found);
}
