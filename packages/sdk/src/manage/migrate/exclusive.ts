import { refusesWhenMissing } from "../install/entries.ts";
import { wrappedOf } from "./entries.ts";
import { placeholdersOf } from "./placeholders.ts";
import { everyEntry, holderOf, type Setting } from "./setting.ts";

/** Whether an earlier run made these hooks' entries exclusive, in the target or in the file that they now leave. */
export function wasExclusive(setting: Setting): boolean {
  const { set, source, target, project, hooks } = setting;
  const written = everyEntry(set).filter(
    (hook) =>
      hook.wrappedIn &&
      holderOf(hook) === target.adapter.format &&
      hook.source.project === project &&
      (wrappedOf(hook)?.via ?? hook.format) === source.adapter.format,
  );
  // A hook that fails closed refuses either way, and then only a project's placeholders tell.
  const refusing = [...written, ...hooks].some(
    ({ wrappedIn, failClosed }) => wrappedIn && !failClosed && refusesWhenMissing(wrappedIn),
  );
  const file = project && written[0]?.source.file;
  return refusing || (!!file && placeholdersOf(written, file, target, setting).length > 0);
}
