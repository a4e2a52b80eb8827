import { type Hook, originalKey } from "@crosshook/core";
import type { FileChange } from "../edits/changes.ts";
import { originalFile, regrouped, wrappedOf } from "./entries.ts";
import type { Fate } from "./fates.ts";
import { withItems, withoutItems } from "./hook-files.ts";
import { besidesTheBridges, placeholdersOf, wantedPlaceholders } from "./placeholders.ts";
import { everyEntry, holderOf, type Setting } from "./setting.ts";

export interface Changes {
  target: FileChange[];
  source: FileChange[];
  /** Entries of earlier runs whose hook the source no longer has: those that go, and those that stay. */
  removed: Hook[];
  orphans: Hook[];
}

/** The source's hooks that `--move` has taken to a third agent. */
export function movedAway({ set, source, target, project }: Setting): Hook[] {
  return set.hooks.filter((hook) => {
    const isAway = ![source, target].some(({ adapter }) => adapter.format === holderOf(hook));
    const wrapped = isAway && hook.source.project === project ? wrappedOf(hook) : undefined;
    return wrapped?.moved && (wrapped.via ?? hook.format) === source.adapter.format;
  });
}

/** The wrapped hooks in the target's files of this scope. */
function entriesInTarget({ set, target, project }: Setting): Hook[] {
  return everyEntry(set).filter(
    (hook) =>
      hook.wrappedIn &&
      !hook.wrappedIn.imported &&
      holderOf(hook) === target.adapter.format &&
      hook.source.project === project &&
      ["user", "project", "local"].includes(hook.source.scope) &&
      !hook.source.file.endsWith(".toml"),
  );
}

/** Plans the edits that bring the target's entries in step with the source, and take out what moves. */
export function changesFor(fates: readonly Fate[], setting: Setting): Changes {
  const { source, target, set, project, hooks } = setting;
  const isOurs = (hook: Hook) => (wrappedOf(hook)?.via ?? hook.format) === source.adapter.format;
  const present = entriesInTarget(setting);
  // A hook that has moved on, or gone home, was not deleted.
  const away = movedAway(setting);
  const known = new Set([...fates.map(({ key }) => key), ...away.map(originalKey), ...setting.originals]);
  const lapsed = present.filter((hook) => !known.has(originalKey(hook)) && isOurs(hook) && !wrappedOf(hook)?.moved);
  // A source that is empty, broken or moved out of was more likely given up than meant to disarm its copies.
  const broken = new Set(set.problems.flatMap(({ severity, file }) => (severity === "error" && file) || []));
  const inUse = new Set(hooks.flatMap((hook) => (broken.has(hook.source.file) ? [] : originalFile(hook))));
  for (const hook of away) inUse.delete(originalFile(hook));
  const removed = lapsed.filter((hook) => inUse.has(originalFile(hook)));

  // An entry that came by way of another format is kept in step by that migration.
  const theirs = new Set(present.filter((hook) => !isOurs(hook)).map(originalKey));
  const written = fates.filter(({ why, key, moves }) => !why && (moves || !theirs.has(key)));
  const rewritten = new Set(written.filter(({ route, hook }) => route || !hook.wrappedIn).map(({ key }) => key));
  const replaced = [...removed, ...present.filter((hook) => rewritten.has(originalKey(hook)))];
  const shared = target.migrator.file(
    { scope: project ? "project" : "user", folder: project ?? set.place.home },
    set.context,
  );
  const targetFiles = new Set([
    ...written.flatMap(({ file, entries }) => (file && entries.length > 0 ? file : [])),
    ...replaced.map((hook) => hook.source.file),
  ]);
  const targetChanges = [...targetFiles].map((file) => {
    const old = replaced.filter((hook) => hook.source.file === file);
    const here = written.filter((fate) => fate.file === file);
    const entries = [
      ...here.flatMap((fate) => (fate.route ? fate.entries : [])),
      ...regrouped(here.flatMap((fate) => (fate.route ? [] : fate.entries))),
    ];
    const silencing = file === shared ? besidesTheBridges(wantedPlaceholders(fates, setting), file, setting) : [];
    const silenced = placeholdersOf([...old, ...fates.map(({ hook }) => hook)], file, target, setting);
    return withItems(file, [...entries, ...silencing], [...old, ...silenced], setting);
  });

  const moving = fates.flatMap(({ moves, declarations }) => (moves ? declarations : []));
  const sourceChanges = [...new Set(moving.map((hook) => hook.source.file))].map((file) => {
    const gone = moving.filter((hook) => hook.source.file === file);
    const wrapped = gone.filter(({ wrappedIn }) => wrappedIn);
    return withoutItems(file, [...gone, ...placeholdersOf(wrapped, file, source, setting)], setting);
  });
  const real = (changes: FileChange[]) => changes.filter(({ before, after }) => before !== after);
  const orphans = lapsed.filter((hook) => !inUse.has(originalFile(hook)));
  return { target: real(targetChanges), source: real(sourceChanges), removed, orphans };
}
