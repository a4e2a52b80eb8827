import type { JsonPath } from "@crosshook/core";
import { createScanner, type Node, type ParseError, parseTree } from "jsonc-parser";

/** A piece of text to put in place of the characters from `start` up to `end`. */
export type Splice = [start: number, end: number, text: string];

/** Applies splices that do not overlap. Their offsets are all those of the text as given. */
export function spliced(text: string, splices: readonly Splice[]): string {
  let [result, at] = ["", 0];
  for (const [start, end, piece] of splices.toSorted((a, b) => a[0] - b[0])) {
    result += text.slice(at, start) + piece;
    at = end;
  }
  return result + text.slice(at);
}

export function treeOf(text: string): Node {
  // A space in place of a byte-order mark keeps the offsets right.
  const root = parseTree(text.replace(/^\ufeff/, " "), [], { allowTrailingComma: true });
  if (!root) throw new Error("There is no JSON to edit");
  return root;
}

export const endOf = (node: Node): number => node.offset + node.length;

/** The value under a key or index. Of two equal keys the last counts, as it does for every agent. */
export function childOf(node: Node, key: JsonPath[number]): Node | undefined {
  if (node.type === "array") return node.children?.[Number(key)];
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

export function nodeAt(root: Node, path: JsonPath): Node | undefined {
  return path.reduce<Node | undefined>((node, key) => node && childOf(node, key), root);
}

/** The offset of the comma that follows an item, past any comments. */
export function commaAfter(text: string, item: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(item));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Where the white space that ends at an offset begins. */
export function blankBefore(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && " \t\r\n".includes(text.charAt(start - 1))) start--;
  return start;
}

/** The line of the first comment or trailing comma. */
export function firstLenientLine(text: string): number | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return undefined;
  // A trailing comma is noticed only at the bracket after it.
  const offset = text[first.offset] === "/" ? first.offset : blankBefore(text, first.offset);
  return text.slice(0, offset).split("\n").length;
}
