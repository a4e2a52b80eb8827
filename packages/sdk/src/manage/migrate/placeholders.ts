import { bridgedHost, type Declaration, type Hook, isPlaceholder, originalKey } from "@crosshook/core";
import type { Agent } from "../install/agents.ts";
import { placeholdersFor, type Wanted } from "../install/entries.ts";
import { originalFile } from "./entries.ts";
import type { Fate } from "./fates.ts";
import type { Setting } from "./setting.ts";

const keyOf = (event: string, entry: unknown) => JSON.stringify([event, entry]);

/** What tells apart the placeholder that silences an agent's import of a hook's original, if there can be one. */
export function placeholderKey(hook: Hook, agent: Agent, { set }: Setting): string | undefined {
  const [placeholder] = placeholdersFor(
    [{ ...hook, source: { ...hook.source, file: originalFile(hook) } }],
    agent,
    set,
  );
  return placeholder && keyOf(placeholder.event, placeholder.entry);
}

/** The originals that stay where they are, although the target gets an entry that wraps them. */
export function staying(fates: readonly Fate[], { set }: Setting): Hook[] {
  const copied = fates.filter(({ why, moves, hook }) => !why && (!moves || hook.wrappedIn));
  const keys = new Set(copied.map(({ key }) => key));
  return set.hooks.filter((hook) => !hook.wrappedIn && keys.has(originalKey(hook)));
}

/** The placeholders that keep the target from importing those originals as well. */
export function wantedPlaceholders(fates: readonly Fate[], setting: Setting): Wanted[] {
  const { target, set, project, options } = setting;
  if (project && !options.exclusive) return [];
  const carried = new Set(fates.flatMap(({ why, key }) => (why ? [] : key)));
  // An agent compares only the command, so a placeholder would also silence any other hook that has the same.
  const others = set.hooks.filter((hook) => !hook.wrappedIn && !carried.has(originalKey(hook)));
  const taken = new Set(others.map((hook) => placeholderKey(hook, target, setting)));
  const safe = staying(fates, setting).filter(
    (hook) => hook.source.scope !== "local" && !taken.has(placeholderKey(hook, target, setting)),
  );
  return placeholdersFor(safe, target, set);
}

/** The placeholders in one of an agent's files that stand for these hooks. Where the bridge is installed, it owns them. */
export function placeholdersOf(hooks: readonly Hook[], file: string, agent: Agent, setting: Setting): Declaration[] {
  const keys = new Set(hooks.map((hook) => placeholderKey(hook, agent, setting)));
  return placeholdersIn(file, setting).filter(({ event, entry }) => keys.has(keyOf(event, entry)));
}

export function placeholdersIn(file: string, { set }: Setting): Declaration[] {
  const own = set.ownEntries.filter(({ source }) => source.file === file);
  return own.some(bridgedHost) ? [] : own.filter(isPlaceholder);
}

/** Those of the placeholders that a file does not have from the bridge. */
export function besidesTheBridges(wanted: readonly Wanted[], file: string, setting: Setting): Wanted[] {
  const mine = new Set(placeholdersIn(file, setting));
  const others = setting.set.ownEntries.filter((entry) => entry.source.file === file && !mine.has(entry));
  const present = new Set(others.map(({ event, entry }) => keyOf(event, entry)));
  return wanted.filter(({ event, entry }) => !present.has(keyOf(event, entry)));
}
