import { relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  execCallIn,
  type Hook,
  type JsonObject,
  listItemOf,
  standInReply,
  type Wrapped,
  wrappedWords,
} from "@crosshook/core";
import { asObject, entryLine, isInside, lookUp, quoteForAgent, valueAt } from "@crosshook/core/adapter";
import { adapterNamed } from "../../engine/adapters.ts";
import { REFUSED, refusalWords, type Wanted } from "../install/entries.ts";
import type { Route } from "./route.ts";
import type { Setting } from "./setting.ts";

/** For starting Node on a busy machine. `exec` ends the hook at its own timeout, which must come first. */
const MARGIN_S = 10;

/** A hook's handler without the keys that its format's `listItem` puts back. */
function bareHandler(hook: Hook, { options }: Setting): JsonObject {
  const adapter = adapterNamed(hook.format, options.adapters);
  const itemOf = (handler: JsonObject) => listItemOf(adapter, handler, hook.matcherText);
  return ["type", "matcher"].reduce((handler, key) => {
    const { [key]: _, ...without } = handler;
    return isDeepStrictEqual(itemOf(without), itemOf(handler)) ? without : handler;
  }, hook.entry);
}

/** The file that first declared a hook. */
export const originalFile = ({ source }: Hook): string => source.migratedFrom ?? source.file;

/** What the entry that holds a hook says, if one does. */
export const wrappedOf = ({ wrappedIn }: Hook): Wrapped | undefined =>
  wrappedIn && execCallIn(wrappedIn.handler)?.value?.wrapped;

/** The keys of a hook's group besides its matcher and handlers, such as Gemini CLI's `sequential`. */
function groupKeys(hook: Hook): JsonObject | undefined {
  const { document, path = [], wrappedIn } = hook;
  if (wrappedIn || path.at(-2) !== "hooks") return wrappedOf(hook)?.group;
  const { matcher: _matcher, hooks: _hooks, ...others } = asObject(valueAt(document?.value, path.slice(0, -2)));
  return others;
}

function wrap(hook: Hook, moved: boolean, setting: Setting): Wrapped {
  const { project, set, source } = setting;
  const { home } = set.place;
  const file = originalFile(hook);
  return {
    format: hook.format,
    file: project ? relative(project, file) : isInside(home, file) ? `~/${relative(home, file)}` : file,
    event: hook.spelledEvent,
    matcher: hook.matcherText,
    handler: bareHandler(hook, setting),
    group: groupKeys(hook),
    via: hook.format === source.adapter.format ? undefined : source.adapter.format,
    moved,
  };
}

/** The entries by which the target calls `exec` for a hook. */
export function execEntries(hook: Hook, route: Route, moved: boolean, setting: Setting): Wanted[] {
  const { project, options } = setting;
  const { adapter, installer, migrator } = setting.target;
  const folder = project && (migrator.projectFolder?.(project, setting.set.context) ?? installer.projectFolder);
  const locator = folder ? { project: folder } : { node: options.node, script: options.script };
  const wrapped = wrappedWords(wrap(hook, moved, setting));
  const timeoutS = Math.ceil(hook.timeoutMs / 1000) + MARGIN_S;
  return route.entries.map(({ event, matcher }) => {
    const { gate, stands = [] } = lookUp(installer.events, event) ?? {};
    // A permission request is no gate of the bridge's, but a hook that fails closed refuses it.
    const canClose = gate || stands.includes("PermissionRequest");
    const refuses = !hook.async && !!(hook.failClosed ? canClose : options.exclusive && gate);
    const effect = refuses ? REFUSED : "so a migrated hook did not run";
    const message = `crosshook was not found, ${effect}. Run: npm install --global @crosshook/cli`;
    const call = { event, refuses, timeoutS };
    const missing = standInReply(installer, message, call);
    const words = [
      ...["exec", "--host", quoteForAgent(adapter.format)],
      ...(folder ? ["--project", folder] : []),
      ...(installer.namesEvent ? ["--event", quoteForAgent(event)] : []),
      ...refusalWords(setting.target, call, [hook.format]),
      ...wrapped,
    ];
    const command = entryLine(locator, words, missing);
    const handler = migrator.handler({ event, command, timeoutS, failClosed: refuses });
    return { event, entry: listItemOf(adapter, handler, lookUp(migrator.events ?? {}, event)?.matcher ?? matcher) };
  });
}

/** A hook of the target's own format, as it stood before it was wrapped. */
export function unwrappedEntry(hook: Hook, setting: Setting): Wanted {
  const item = listItemOf(setting.target.adapter, bareHandler(hook, setting), hook.matcherText);
  const { hooks, ...others } = item;
  return { event: hook.spelledEvent, entry: hooks ? { ...others, ...groupKeys(hook), hooks } : item };
}

/** Joins neighbouring groups that differ only in their handlers, as those of unwrapped hooks do that stood in one. */
export function regrouped(items: readonly Wanted[]): Wanted[] {
  const joined: Wanted[] = [];
  const shapeOf = ({ event, entry }: Wanted) => JSON.stringify([event, { ...entry, hooks: undefined }]);
  for (const item of items) {
    const last = joined.at(-1);
    const [before, own] = [last?.entry.hooks, item.entry.hooks];
    if (last && Array.isArray(before) && Array.isArray(own) && shapeOf(last) === shapeOf(item)) before.push(...own);
    else joined.push(structuredClone(item));
  }
  return joined;
}
