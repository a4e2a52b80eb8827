import type { ActionOf, Replacement } from "../contract/action.ts";
import type { EventContext } from "../contract/dialect.ts";
import type { Json } from "../contract/json.ts";
import type { ToolRow } from "./tool-table.ts";
import { asArray, asObject, asString } from "./values.ts";

/** One action for all the changes to a file. */
export function editAction(path: string, edits: readonly Replacement[]): ActionOf<"edit"> {
  const joined = (key: keyof Replacement) => edits.map((edit) => edit[key]).join("\n");
  return {
    kind: "edit",
    path,
    oldText: joined("oldText"),
    newText: joined("newText"),
    ...(edits.length > 1 && { edits }),
  };
}

/** Reads a list of `{ old_string, new_string }`. */
export function replacementsIn(list: Json | undefined): Replacement[] {
  return asArray(list)
    .map(asObject)
    .map((edit) => ({ oldText: asString(edit.old_string) ?? "", newText: asString(edit.new_string) ?? "" }));
}

/** The whole file as an edit leaves it. New text that finds no place is appended, so that a guard still sees it. */
export function contentAfter(action: ActionOf<"edit">, { event, files }: EventContext): string {
  const onDisk = files.text(action.path);
  if (event.name === "PostToolUse" && onDisk !== undefined) return onDisk;
  let content = onDisk ?? "";
  for (const { oldText, newText } of action.edits ?? [action]) {
    if (oldText === "" || !content.includes(oldText)) content += newText;
    else content = content[action.replaceAll ? "replaceAll" : "replace"](oldText, () => newText);
  }
  return content;
}

/**
 * A write over an existing file, or a deletion, as the fields of an edit of the whole file. A guard on edits alone must
 * see these too. It is `undefined` when the write makes a new file.
 */
export function asWholeFileEdit(
  action: ActionOf<"write" | "delete">,
  { event, files }: EventContext,
): (() => Replacement & { path: string; content: string }) | undefined {
  const done = event.name === "PostToolUse";
  const isNew = done ? event.result.created === true : files.kind(action.path) !== "file";
  if (action.kind === "write" && isNew) return undefined;
  const content = action.kind === "write" ? action.content : "";
  return () => ({ path: action.path, oldText: done ? "" : (files.text(action.path) ?? ""), newText: content, content });
}

/** The row of an edit tool when it shows `asWholeFileEdit`: a change to its new text is a change to the content. */
export function wholeFileRow(row: ToolRow): ToolRow {
  const fields = Object.entries(row.fields).map(([key, field]) => [key, field === "newText" ? "content" : field]);
  return { ...row, fields: Object.fromEntries(fields) };
}
