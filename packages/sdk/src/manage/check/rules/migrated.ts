import { originalKey } from "@crosshook/core";
import { setsOf } from "@crosshook/core/adapter";
import { originalFile, wrappedOf } from "../../migrate/entries.ts";
import { holderOf } from "../../migrate/setting.ts";
import { aboutHook, type Finding, warning } from "../finding.ts";
import type { Survey } from "../survey.ts";

/** Migrated copies whose original has changed, so that their agent guards by yesterday's rule. */
export function staleCopies({ hooks }: Survey): Finding[] {
  const inUse = new Set(hooks.flatMap(({ wrappedIn, source }) => (wrappedIn ? [] : source.file)));
  return setsOf(hooks, originalKey).flatMap((family) => {
    const isCopy = family.every((hook) => wrappedOf(hook)?.moved === false);
    const [hook] = family;
    if (!isCopy || !inUse.has(originalFile(hook))) return [];
    const cause = `This entry is a copy of a hook that ${originalFile(hook)} no longer has in this form.`;
    const from = wrappedOf(hook)?.via ?? hook.format;
    const scope = hook.source.project ? "project" : "user";
    const remedy = `Run "crosshook migrate --from ${from} --to ${holderOf(hook)} --scope ${scope}" again.`;
    return aboutHook(hook, warning("stale-copy", cause, remedy));
  });
}
