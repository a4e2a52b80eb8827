import type { Json, JsonPath } from "@crosshook/core";
import type { Node } from "jsonc-parser";
import { blankBefore, childOf, commaAfter, endOf, nodeAt, type Splice, spliced, treeOf } from "./json-tree.ts";

export interface JsonStyle {
  /** Keeps comment marks out of strings, for an agent that cuts comments with no regard for quotes. */
  hideCommentMarks?: boolean;
}

export const newlineOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

const unitOf = (text: string) => /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? "  ";

/** Returns a function that gives a value as text in the file's own layout: on one line if `indent` is absent. */
function renderer(text: string, style: JsonStyle) {
  const [unit, newline] = [unitOf(text), newlineOf(text)];
  return (value: Json, indent: string | undefined) => {
    const json = JSON.stringify(value, null, indent === undefined ? "" : unit);
    const safe = style.hideCommentMarks
      ? json.replace(/(?<=[/*])\/|(?<=\/)\*/g, (mark) => (mark === "/" ? "\\/" : "\\u002a"))
      : json;
    return safe.replaceAll("\n", newline + indent);
  };
}

/** Adds items at the end of a list or an object. It only inserts, so that taking them out again restores the text. */
function addItems(text: string, parent: Node, items: readonly [key: string | undefined, Json][], style: JsonStyle) {
  const last = parent.children?.at(-1);
  const closer = endOf(parent) - 1;
  const at = blankBefore(text, closer);
  const closerHasLine = text.slice(at, closer).includes("\n");
  const lastHasLine = last && text.slice(blankBefore(text, last.offset), last.offset).includes("\n");
  const outer = indentAt(text, parent.offset);
  const ownLines = !last || lastHasLine || closerHasLine;
  const indent = lastHasLine ? indentAt(text, last.offset) : ownLines ? outer + unitOf(text) : undefined;
  const lead = indent === undefined ? " " : newlineOf(text) + indent;
  const render = renderer(text, style);
  const added = items.map(
    ([key, value]) => lead + (key === undefined ? "" : `${JSON.stringify(key)}: `) + render(value, indent),
  );
  const trailingComma = last && commaAfter(text, last) !== undefined;
  const tail = trailingComma ? "," : last || closerHasLine ? "" : newlineOf(text) + outer;
  const comma: Splice[] = last && !trailingComma ? [[endOf(last), endOf(last), ","]] : [];
  return spliced(text, [...comma, [at, at, added.join(",") + tail]]);
}

/** Sets the value at a path, and makes the objects that lead to it. */
export function setJson(text: string, path: JsonPath, value: Json, style: JsonStyle = {}): string {
  let node = treeOf(text);
  for (const [depth, key] of path.entries()) {
    const child = childOf(node, key);
    if (!child) {
      if (node.type !== "object") throw new Error(`${path.slice(0, depth).join(".")} is not an object`);
      const nested = path.slice(depth + 1).reduceRight<Json>((inner, name) => ({ [name]: inner }), value);
      return addItems(text, node, [[String(key), nested]], style);
    }
    node = child;
  }
  return replaceJson(text, [[path, value]], style);
}

/** Replaces values that are there, none of which holds another. */
export function replaceJson(text: string, values: readonly [JsonPath, Json][], style: JsonStyle = {}): string {
  const [root, render] = [treeOf(text), renderer(text, style)];
  return spliced(
    text,
    values.map(([path, value]) => {
      const node = nodeAt(root, path) as Node;
      const indent = text.slice(node.offset, endOf(node)).includes("\n") ? indentAt(text, node.offset) : undefined;
      return [node.offset, endOf(node), render(value, indent)];
    }),
  );
}

/** Adds values at the end of the list at a path, and makes the list if there is none. */
export function appendJson(text: string, path: JsonPath, values: readonly Json[], style: JsonStyle = {}): string {
  if (values.length === 0) return text;
  const list = nodeAt(treeOf(text), path);
  if (!list) return setJson(text, path, values, style);
  if (list.type !== "array") throw new Error(`${path.join(".")} is not a list`);
  return addItems(
    text,
    list,
    values.map((value) => [undefined, value]),
    style,
  );
}

function cutsIn(text: string, parent: Node, gone: ReadonlySet<Node>): Splice[] {
  const items = parent.children ?? [];
  const cutComma = (item: Node | undefined): Splice[] => {
    const comma = item && commaAfter(text, item);
    return comma === undefined ? [] : [[comma, comma + 1, ""]];
  };
  const cuts: Splice[] = [];
  let breakFollows = true;
  for (const [index, item] of [...items.entries()].reverse()) {
    const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(endOf(item), endOf(item) + 80));
    breakFollows = !gone.has(item) || (breakFollows && endsLine);
    if (!gone.has(item)) continue;
    const start = blankBefore(text, item.offset);
    const previous = items[index - 1];
    // The line break that ends a comment must stay, unless another takes its place.
    const afterComment = /\/\/.*$/.test(text.slice(previous ? endOf(previous) : parent.offset, start));
    cuts.push([afterComment && !breakFollows ? item.offset : start, endOf(item), ""], ...cutComma(item));
  }
  const last = items.at(-1) as Node;
  const endsInComma = gone.has(last) && commaAfter(text, last) === undefined;
  return endsInComma ? [...cuts, ...cutComma(items.findLast((item) => !gone.has(item)))] : cuts;
}

/**
 * Removes the values at these paths, all of which are read in the text as given. Comments stay. A list or an object
 * that is left with nothing in it goes too, except the outermost.
 */
export function removeJson(text: string, paths: readonly JsonPath[]): string {
  if (paths.length === 0) return text;
  const root = treeOf(text);
  const removed = new Map<Node, Set<Node>>();
  const isBare = ({ offset, length, children = [] }: Node) =>
    [offset + 1, ...children.map(endOf)].every((from, index) =>
      /^[\s,]*$/.test(text.slice(from, children[index]?.offset ?? offset + length - 1)),
    );
  const remove = (value: Node | undefined): void => {
    const item = value?.parent?.type === "property" ? value.parent : value;
    const parent = item?.parent;
    if (!item || !parent) return;
    const gone = (removed.get(parent) ?? new Set()).add(item);
    removed.set(parent, gone);
    if (gone.size === parent.children?.length && isBare(parent)) remove(parent);
  };
  for (const path of paths) remove(nodeAt(root, path));
  const isLost = (node: Node): boolean => !!node.parent && (removed.get(node.parent)?.has(node) || isLost(node.parent));
  return spliced(
    text,
    [...removed].flatMap(([parent, gone]) => (isLost(parent) ? [] : cutsIn(text, parent, gone))),
  );
}
