import type { Json } from "../contract/json.ts";

/** `JSON.stringify` recurses, so a value nested much deeper could be read but not handed on. */
export const MAX_DEPTH = 512;

/** Whether JSON text nests deeper than `MAX_DEPTH`. It builds nothing, so it is safe on any input. */
export function nestsTooDeep(text: string): boolean {
  // Counting is far cheaper than the scan, which over a file of some size also starts V8's optimiser.
  if (text.split("{", MAX_DEPTH + 1).length + text.split("[", MAX_DEPTH + 1).length <= MAX_DEPTH) return false;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') index = endOfString(text, index);
    else if (char === "]" || char === "}") depth = Math.max(0, depth - 1);
    else if ((char === "[" || char === "{") && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

/** The index of the quote that closes the JSON string opened at `start`, or the text's length. */
export function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** The value of strict JSON text, or `undefined` if it is not that. */
export function parseJson(text: string): Json | undefined {
  // A thrown error costs far more than this test, and most hooks print nothing.
  if (text === "" || nestsTooDeep(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
