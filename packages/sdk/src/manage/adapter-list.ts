import { CrosshookError } from "@crosshook/core";
import { documentOf, type FileChange } from "./edits/changes.ts";
import { appendJson } from "./edits/json.ts";
import { readExactly } from "./files/update.ts";

/** The change that makes a configuration file list these adapters too. */
export function planAdapterList(file: string, specifiers: readonly string[]): FileChange {
  const before = readExactly(file);
  const text = before?.trim() ? before : "{}\n";
  const { adapters = [] } = documentOf(file, text).value;
  if (!Array.isArray(adapters))
    throw new CrosshookError(`In ${file}, "adapters" is not a list. Put the names in [ ], then try again.`);
  const added = [...new Set(specifiers)].filter((specifier) => !adapters.includes(specifier));
  return { file, before, after: added.length > 0 ? appendJson(text, ["adapters"], added) : before };
}
