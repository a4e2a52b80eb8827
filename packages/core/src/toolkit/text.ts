import type { Exit } from "../contract/dialect.ts";
import type { Json } from "../contract/json.ts";
import { asString, isObject } from "./values.ts";

/** `…`, in a form that a minifier leaves alone: one character beyond ASCII makes a bundled script slower to load. */
const ELLIPSIS: string = JSON.parse('"\\u2026"');

/** Keeps `limit` characters, and says how many more there were. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Half of a surrogate pair is not valid in the JSON that some agents parse.
  const kept = text.slice(0, limit).replace(/[\ud800-\udbff]$/, "");
  return `${kept}${ELLIPSIS} [+${text.length - kept.length} chars]`;
}

export function firstLine(text: string): string {
  return text.trimStart().split("\n", 1)[0]?.trim() ?? "";
}

/** The distinct texts that are not empty, as one; `undefined` if there is none. */
export function joinTexts(texts: readonly (string | undefined)[], separator = "\n"): string | undefined {
  return [...new Set(texts.filter(Boolean))].join(separator) || undefined;
}

/** How a process ended, with the first thing that it complained of. */
export function describeExit({ code, signal, stderr }: Exit): string {
  const complaint = clip(firstLine(stderr), 1000);
  return `${code === null ? `killed by ${signal}` : `exit code ${code}`}${complaint && `: ${complaint}`}`;
}

/** The text of an MCP result in any of its spellings: a string, content blocks, or an object that holds them. */
export function textOfContent(value: Json | undefined): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  const blocks = isObject(value) ? value.content : value;
  const isBlock = (block: Json) => isObject(block) && typeof block.type === "string";
  if (!Array.isArray(blocks) || !blocks.every(isBlock)) return JSON.stringify(value);
  return blocks.flatMap((block) => asString(block.text) ?? []).join("\n");
}

/** Text for a terminal: without the characters that could move the cursor, retitle the window or reorder a line. */
export function withoutControls(text: string): string {
  return text.replace(/[^\t\n -~\xa0-\uffff]|[\u202a-\u202e\u2066-\u2069]/g, "");
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The snake_case form of a name of plain words. A bundle that holds change-case pays over a millisecond at each start. */
export function snakeName(name: string): string {
  return name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
}
