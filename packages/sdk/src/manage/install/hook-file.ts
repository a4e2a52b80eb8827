import {
  bridgedHost,
  CrosshookError,
  type Declaration,
  type DiscoveryContext,
  type Document,
  isPlaceholder,
  type JsonObject,
  type JsonPath,
  type Source,
} from "@crosshook/core";
import { asArray, asObject, isObject, valueAt } from "@crosshook/core/adapter";
import { documentOf } from "../edits/changes.ts";
import { appendJson, removeJson, setJson } from "../edits/json.ts";
import { firstLenientLine } from "../edits/json-tree.ts";
import { type Agent, tableOf } from "./agents.ts";
import type { Wanted } from "./entries.ts";

/** The file of an agent that holds the bridge's entries. */
export interface HookFile {
  agent: Agent;
  source: Source;
  context: DiscoveryContext;
  /** Placeholders that stay if they are there, since more than the bridge needs them. */
  kept: readonly Wanted[];
}

interface OwnItem {
  path: JsonPath;
  key: string;
  isPlaceholder: boolean;
  isKept: boolean;
}

const keyOf = (event: unknown, entry: unknown) => JSON.stringify([event, entry]);

function declarationsIn(document: Document, { agent, source, context }: HookFile): Declaration[] {
  return agent.adapter.parse(document, source, { ...context, report() {} }, tableOf(agent));
}

/** crosshook's items in the file. One that shares its group with a hook of the user's is just the handler. */
function ownItems(text: string, file: HookFile): OwnItem[] {
  const kept = new Set(file.kept.map(({ event, entry }) => keyOf(event, entry)));
  const document = documentOf(file.source.file, text);
  const depth = tableOf(file.agent).length;
  return declarationsIn(document, file)
    .filter((entry) => isPlaceholder(entry) || bridgedHost(entry) === file.agent.adapter.format)
    .map((entry) => {
      const { path: handler = [] } = entry;
      const item = handler.slice(0, depth + 2);
      const path = asArray(valueAt(document.value, [...item, "hooks"])).length > 1 ? handler : item;
      const key = keyOf(path[depth], valueAt(document.value, path));
      return { path, key, isPlaceholder: isPlaceholder(entry), isKept: kept.has(key) };
    });
}

function withValue(root: JsonObject, [key, ...rest]: readonly string[], value: JsonObject): JsonObject {
  return key === undefined ? value : { ...root, [key]: withValue(asObject(root[key]), rest, value) };
}

/** Throws if the agent would drop the file, or if it has no place for these entries. */
function assertAccepted(text: string, wanted: readonly Wanted[], file: HookFile): void {
  const document = documentOf(file.source.file, text);
  const refuse = (cause: string, line: number | undefined): never => {
    throw new CrosshookError(
      `${document.file}:${line ?? 1} was left alone: ${cause}, so the bridge would never run. Correct it, then try again.`,
    );
  };
  const table = tableOf(file.agent);
  for (const [index, key] of table.entries()) {
    const path = table.slice(0, index + 1);
    const value = valueAt(document.value, path);
    if (value !== undefined && !isObject(value)) refuse(`"${key}" is not an object`, document.line(path));
  }
  const lists = { ...asObject(valueAt(document.value, table)) };
  for (const { event, entry } of wanted.filter(({ isPlaceholder }) => !isPlaceholder)) {
    const { [event]: list = [] } = lists;
    if (!Array.isArray(list)) refuse(`"${event}" does not hold a list`, document.line([...table, event]));
    lists[event] = [...asArray(list), entry];
  }
  // The adapter is asked about the entries as if they were there already, which keeps the lines those of the user's file.
  const probe = { ...document, value: withValue(document.value, table, lists) };
  const why = declarationsIn(probe, file).find((entry) => bridgedHost(entry) && entry.ignoredByAgent)?.ignoredByAgent;
  if (!why) return;
  const named = Number(/ line (\d+)/.exec(why)?.[1]);
  refuse(why, named || (file.agent.installer.flawLine?.(document) ?? firstLenientLine(document.text)));
}

const blankOf = ({ agent }: HookFile) => `${JSON.stringify(agent.installer.skeleton ?? {}, null, 2)}\n`;

/** The file's text with these entries and no others of crosshook's. What is right already stays where it is. */
export function withEntries(before: string | undefined, wanted: readonly Wanted[], file: HookFile): string {
  const { installer } = file.agent;
  const table = tableOf(file.agent);
  let text = before?.trim() ? before : blankOf(file);
  assertAccepted(text, wanted, file);
  const absent = new Map(wanted.map((item) => [keyOf(item.event, item.entry), item]));
  const stale = ownItems(text, file).filter(({ key, isKept }) => !absent.delete(key) && !isKept);
  const gone: JsonPath[] = [];
  for (const { path, isPlaceholder } of stale) {
    // An entry is renewed in its place: some agents know the hooks after it by their position.
    const isRenewable = path.length === table.length + 2 && !isPlaceholder;
    const renewed = isRenewable && wanted.find((item) => item.event === path[table.length] && !item.isPlaceholder);
    if (renewed && absent.delete(keyOf(renewed.event, renewed.entry)))
      text = setJson(text, path, renewed.entry, installer);
    else gone.push(path);
  }
  const additions = [...absent.values()];
  for (const name of new Set(additions.map(({ event }) => event))) {
    const entries = additions.filter(({ event }) => event === name).map(({ entry }) => entry);
    text = appendJson(text, [...table, name], entries, installer);
  }
  text = removeJson(text, gone);
  assertAccepted(text, wanted, file);
  return text;
}

/** The file's text without crosshook's entries, or `undefined` if nothing else is in it. */
export function withoutEntries(text: string | undefined, file: HookFile): string | undefined {
  if (!text?.includes("crosshook")) return text;
  const paths = ownItems(text, file).flatMap(({ path, isKept }) => (isKept ? [] : [path]));
  if (paths.length === 0) return text;
  const rest = removeJson(text, paths);
  const isBlank = rest.replace(/\s/g, "") === blankOf(file).replace(/\s/g, "");
  return isBlank && !file.context.files.isLink(file.source.file) ? undefined : rest;
}
