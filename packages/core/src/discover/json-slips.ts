import { visit } from "jsonc-parser";
import type { JsonPath } from "../contract/json.ts";

export interface RepeatedKey {
  path: JsonPath;
  /** The line of the copy that is lost, and of the one that takes its place. */
  line: number;
  laterLine: number;
}

/** The keys that stand twice in one object of a JSON text. Parsers keep the last, and say nothing. */
export function repeatedKeys(text: string): RepeatedKey[] {
  const repeated: RepeatedKey[] = [];
  const open: Map<string, number>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, lineIndex, _column, parent) {
      const line = open.at(-1)?.get(key);
      if (line) repeated.push({ path: [...parent(), key], line, laterLine: lineIndex + 1 });
      open.at(-1)?.set(key, lineIndex + 1);
    },
  });
  return repeated;
}

/** The line of the first comment or trailing comma in a JSON text. */
export function firstLenientLine(text: string): number | undefined {
  let first: number | undefined;
  let separator = 0;
  const note = (lineIndex: number) => {
    first ??= lineIndex + 1;
  };
  visit(text, {
    onSeparator(_char, _offset, _length, lineIndex) {
      separator = lineIndex;
    },
    onComment: (_offset, _length, lineIndex) => note(lineIndex),
    onError: () => note(separator),
  });
  return first;
}
