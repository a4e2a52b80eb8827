import { CrosshookError, type Hook, type HookSet, originalKey, type Problem, problemWith } from "@crosshook/core";
import { clip } from "@crosshook/core/adapter";
import { targetOf } from "../describe.ts";
import type { Fate } from "./fates.ts";
import { everyEntry, holderOf, type Setting } from "./setting.ts";

const named = ({ handler }: Hook) => JSON.stringify(clip(targetOf(handler), 80));

const disabledIn = (set: HookSet) =>
  new Map(everyEntry(set).flatMap((hook) => (hook.state === "disabled" ? [[originalKey(hook), hook] as const] : [])));

/** Grok and Codex know a disabled hook by its position, so an edit could switch one hook off and another on. */
function assertSameDisabled(before: HookSet, after: HookSet): void {
  const [was, is] = [disabledIn(before), disabledIn(after)];
  for (const hook of after.hooks) {
    const key = originalKey(hook);
    const [old, now] = [was.get(key), is.get(key)];
    if (old && !now)
      throw new CrosshookError(
        `Nothing was migrated: ${named(old)} is disabled by its position, ${old.name}, and would run again once the hooks before it are gone. Delete it or enable it, then try again.`,
      );
    if (now && !old)
      throw new CrosshookError(
        `Nothing was migrated: ${named(hook)} would stand at ${hook.name} and be disabled there, as ${now.why}. Remove that setting, then try again.`,
      );
  }
}

/** Throws if a switch would keep a hook from running after the migration, and warns of what only the user can lift. */
export function obstacles(
  fates: readonly Fate[],
  after: HookSet,
  { target, set, project, trusted }: Setting,
): Problem[] {
  const keys = new Set(fates.flatMap(({ key, why }) => (why ? [] : key)));
  const { format, title } = target.adapter;
  const hasArrived = (hook: Hook) => holderOf(hook) === format && keys.has(originalKey(hook));
  const off = after.hooks.find((hook) => hook.state === "off" && hasArrived(hook));
  if (off)
    throw new CrosshookError(`Nothing was migrated, as ${title} would not run it: ${off.why}. Change that first.`);
  const arrived = new Set(after.hooks.filter(hasArrived).map(originalKey));
  const unseen = fates.find(({ route, key }) => route && !arrived.has(key));
  if (unseen) throw new CrosshookError(`Nothing was migrated, as ${title} would not load ${unseen.file} here.`);
  assertSameDisabled(set, after);
  // Codex also knows by its position that a hook was reviewed, so one that stays may need that again.
  const ran = new Set(set.hooks.flatMap((hook) => (hook.ignoredByAgent ? [] : hook.source.file + originalKey(hook))));
  const ignored = after.hooks.filter(
    (hook) => hook.ignoredByAgent && (hasArrived(hook) || ran.has(hook.source.file + originalKey(hook))),
  );
  const firsts = new Map(ignored.toReversed().map((hook) => [hook.source.file + hook.ignoredByAgent, hook]));
  const waiting = target.installer.sharesTrust && !trusted ? after.hooks.find(hasArrived) : undefined;
  const untrusted = `${title} runs none of these hooks until ${project} is trusted. Read them, then run "crosshook trust".`;
  return [
    ...[...firsts.values()].map((hook) => problemWith(hook, `${hook.ignoredByAgent}.`)),
    ...(waiting ? [problemWith(waiting, untrusted)] : []),
  ];
}
