import { findNodeAtLocation, type Node } from "jsonc-parser";
import type { JsonPath } from "../contract/json.ts";
import { parseJson } from "../toolkit/json-text.ts";
import { asString } from "../toolkit/values.ts";

/** Returns the line, from 1, of any offset in a text. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

function nearest(path: JsonPath, find: (path: JsonPath) => number | undefined): number | undefined {
  for (let length = path.length; length > 0; length--) {
    const line = find(path.slice(0, length));
    if (line !== undefined) return line;
  }
  return 1;
}

export function jsonLines(text: string, tree: Node | undefined): (path: JsonPath) => number | undefined {
  const lineAt = lineFinder(text);
  return (path) =>
    nearest(path, (prefix) => {
      const node = tree && findNodeAtLocation(tree, [...prefix]);
      return node && lineAt(node.offset);
    });
}

const KEY_PART = /"(?:[^"\\]|\\.)*"|'[^']*'|[\w-]+/g;
const KEY = `(?:(?:${KEY_PART.source})\\s*\\.\\s*)*(?:${KEY_PART.source})`;
const HEADER_OR_KEY = new RegExp(`^(\\[\\[?)\\s*(${KEY})\\s*\\]|^(${KEY})\\s*=`);

function partsOf(key: string): string[] {
  return (key.match(KEY_PART) ?? []).map(
    (part) => asString(part.startsWith('"') && parseJson(part)) ?? part.replace(/^["']|["']$/g, ""),
  );
}

/** smol-toml keeps no positions, so this finds the lines of table headers and keys. An inline table is one place. */
export function tomlLines(text: string): (path: JsonPath) => number | undefined {
  const lines = new Map<string, number>();
  const lengths = new Map<string, number>();
  let table = "";
  for (const [index, line] of text.split("\n").entries()) {
    const [, brackets, header, key] = HEADER_OR_KEY.exec(line.trimStart()) ?? [];
    const parts = partsOf(header ?? key ?? "");
    let path = header === undefined ? table : "";
    for (const [depth, part] of parts.entries()) {
      path += `\0${part}`;
      if (!lines.has(path)) lines.set(path, index + 1);
      if (brackets === "[[" && depth === parts.length - 1) lengths.set(path, (lengths.get(path) ?? 0) + 1);
      if (lengths.has(path)) path += `\0${(lengths.get(path) as number) - 1}`;
      if (!lines.has(path)) lines.set(path, index + 1);
    }
    if (header !== undefined) table = path;
  }
  return (path) => nearest(path, (prefix) => lines.get(`\0${prefix.join("\0")}`));
}
