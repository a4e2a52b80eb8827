import { CrosshookError, type Declaration, type Json, type JsonPath } from "@crosshook/core";
import { asArray, setsOf, valueAt } from "@crosshook/core/adapter";
import { documentOf, type FileChange } from "../edits/changes.ts";
import { appendJson, removeJson, replaceJson } from "../edits/json.ts";
import { readExactly } from "../files/update.ts";
import { tableOf } from "../install/agents.ts";
import { bridgeEntries, type Wanted } from "../install/entries.ts";
import { withEntries } from "../install/hook-file.ts";
import type { Setting, Side } from "./setting.ts";

const keyOf = (event: unknown, entry: unknown) => JSON.stringify([event, entry]);
const blankOf = ({ installer }: Side) => `${JSON.stringify(installer.skeleton ?? {}, null, 2)}\n`;

/** The paths to cut so that these handlers go: a whole group, where none of its handlers stays. */
function pathsOf(declarations: readonly Declaration[], side: Side): JsonPath[] {
  const itemDepth = tableOf(side).length + 2;
  return setsOf(declarations, ({ path }) => path?.slice(0, itemDepth).join("\0")).flatMap((handlers) => {
    const [{ document, path = [] }] = handlers;
    const all = path.length > itemDepth ? asArray(valueAt(document?.value, path.slice(0, -1))).length : 1;
    return handlers.length < all ? handlers.map((handler) => handler.path ?? []) : [path.slice(0, itemDepth)];
  });
}

/** Reads a file to edit it. Paths from discovery hold only while its text is the same. */
function textOf(file: string, declarations: readonly Declaration[]): string | undefined {
  const text = readExactly(file);
  const documents = new Set(declarations.map(({ document }) => document));
  if ([...documents].some((document) => document?.text !== text?.replace(/^\ufeff/, "")))
    throw new CrosshookError(`${file} changed while crosshook was working. Try again.`);
  return text;
}

/** Throws if the target would drop the file. That is so exactly when it would not run the bridge from it. */
function assertAccepted(file: string, text: string, { target, set, options }: Setting): void {
  const source = { file, scope: "user", label: "" } as const;
  try {
    withEntries(text, bridgeEntries(target, { node: options.node, script: options.script }, false).slice(0, 1), {
      agent: target,
      source,
      context: set.context,
      kept: [],
    });
  } catch (error) {
    if (!(error instanceof CrosshookError)) throw error;
    throw new CrosshookError(error.message.replace("the bridge", "a migrated hook"));
  }
}

/** Puts the `wanted` items in a file of the target, in place of `replaced`. What is right already stays where it is. */
export function withItems(
  file: string,
  wanted: readonly Wanted[],
  replaced: readonly Declaration[],
  setting: Setting,
): FileChange {
  const { target } = setting;
  const table = tableOf(target);
  if (file.endsWith(".toml"))
    throw new CrosshookError(
      `Nothing was migrated: crosshook does not write hooks into TOML, such as ${file}. "crosshook install ${target.adapter.format}" says how to add the bridge by hand.`,
    );
  const before = textOf(file, replaced);
  let text = before?.trim() ? before : blankOf(target);
  const { value } = documentOf(file, text);
  const absent = new Map(wanted.map((item) => [keyOf(item.event, item.entry), item]));
  const stale = pathsOf(replaced, target).filter(
    (path) => !absent.delete(keyOf(path[table.length], valueAt(value, path))),
  );
  if (absent.size + stale.length === 0) return { file, before, after: before };
  assertAccepted(file, text, setting);
  const added = new Map(setsOf([...absent.values()], ({ event }) => event).map((items) => [items[0].event, items]));
  // An entry is renewed in its place: some agents know the hooks after it by their position.
  const renewed: [JsonPath, Json][] = [];
  const gone = stale.filter((path) => {
    const item = path.length === table.length + 2 && added.get(String(path[table.length]))?.shift();
    return !item || !renewed.push([path, item.entry]);
  });
  text = replaceJson(text, renewed, target.installer);
  for (const [name, items] of added) {
    const list = valueAt(value, [...table, name]);
    if (list !== undefined && !Array.isArray(list))
      throw new CrosshookError(`${file} was left alone: "${name}" does not hold a list. Correct it, then try again.`);
    const entries = items.map(({ entry }) => entry);
    text = appendJson(text, [...table, name], entries, target.installer);
  }
  return { file, before, after: removeJson(text, gone) };
}

/** Takes handlers out of a file of the source. A file that held nothing but crosshook's entries goes too. */
export function withoutItems(file: string, gone: readonly Declaration[], { source, set }: Setting): FileChange {
  const before = textOf(file, gone);
  const after = removeJson(before ?? "", pathsOf(gone, source));
  const isBlank = after.replace(/\s/g, "") === blankOf(source).replace(/\s/g, "");
  const wasOurs = gone.some(({ wrappedIn }) => wrappedIn) && !set.context.files.isLink(file);
  return { file, before, after: isBlank && wasOurs ? undefined : after };
}
