import { relative, resolve } from "node:path";
import {
  type ActionChanges,
  type ActionOf,
  asString,
  isInside,
  type Json,
  type Result,
  sameJson,
} from "@crosshook/core/adapter";
import { actionsOf, parsePatch, type Section } from "./patch.ts";

export type FileAction = ActionOf<"write" | "edit" | "delete">;

const VERBS = { write: "Add", edit: "Update", delete: "Delete" } as const;

function marked(mark: string, text: string): string[] {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  return lines.map((line) => mark + line);
}

/** A path as the model would write it. A line break in it would start another line of the patch. */
export function shownPath(path: string, cwd: string): string {
  return (isInside(cwd, path) ? relative(cwd, path) : path).replaceAll("\n", "\\n");
}

export function patchOf(action: FileAction, cwd: string): string {
  const edits = action.kind === "edit" ? (action.edits ?? [action]) : [];
  const body =
    action.kind === "write"
      ? marked("+", action.content)
      : edits.flatMap(({ oldText, newText }) => ["@@", ...marked("-", oldText), ...marked("+", newText)]);
  const header = `*** ${VERBS[action.kind]} File: ${shownPath(action.path, cwd)}`;
  return ["*** Begin Patch", header, ...body, "*** End Patch", ""].join("\n");
}

/** Which fields of an action a Codex hook changed, given the patch that it wants in place of `patchOf(action)`. */
export function changesFromPatch(action: FileAction, patch: string, cwd: string): Result<ActionChanges> {
  const [shown] = parsePatch(patchOf(action, cwd)) as [Section];
  const [section, ...more] = parsePatch(patch);
  if (!section || more.length > 0 || section.move || section.verb !== shown.verb)
    return { fault: `the new patch must ${shown.verb.toLowerCase()} one file, as the host's call does` };
  const changes: Record<string, Json> = {};
  if (section.path !== shown.path) changes.path = resolve(cwd, section.path);
  const side = ({ chunks }: Section, key: "oldLines" | "newLines") => chunks.map((chunk) => chunk[key]);
  const compare = (field: string, key: "oldLines" | "newLines", before: string) => {
    const lines = side(section, key).flat();
    // A patch cannot say whether a text ends with a newline, so that stays as it was.
    const end = before.endsWith("\n") && lines.length > 0 ? "\n" : "";
    if (!sameJson(side(section, key), side(shown, key))) changes[field] = lines.join("\n") + end;
  };
  if (action.kind === "write") compare("content", "newLines", action.content);
  if (action.kind !== "edit") return { value: changes };
  compare("oldText", "oldLines", action.oldText);
  compare("newText", "newLines", action.newText);
  const changesText = "oldText" in changes || "newText" in changes;
  if (changesText && (action.edits || section.chunks.length !== 1))
    return { fault: "only the text of an edit in one place can be changed" };
  return { value: changes };
}

/** A patch with one of its actions changed. The rest of its text stays as it is. */
export function changePatch(patch: string, actionIndex: number, changes: ActionChanges): Result<string> {
  const pairs = parsePatch(patch).flatMap((section) => actionsOf(section, "/").map((action) => ({ section, action })));
  const { section, action } = pairs[actionIndex] ?? {};
  if (!section || !action) return { fault: "the patch has no such file" };
  const lines = patch.split("\n");
  const { path, ...texts } = changes;
  if (typeof path === "string") {
    if (/[\r\n\u0085]/.test(path) || path !== path.trim()) return { fault: "a patch cannot name that path" };
    if (section.move && action.kind === "write") lines[section.move.line] = `*** Move to: ${path}`;
    else lines[section.start] = `*** ${section.verb} File: ${path}`;
  }
  const [chunk, ...moreChunks] = section.chunks;
  const isOnePlace = action.kind === "edit" && chunk && moreChunks.length === 0;
  const changeable = section.verb === "Add" ? ["content"] : isOnePlace ? ["oldText", "newText"] : [];
  const stray = Object.keys(texts).find((field) => !changeable.includes(field));
  if (stray) return { fault: `this part of the patch has no "${stray}" to change` };
  if (Object.keys(texts).length === 0) return { value: lines.join("\n") };
  const side = (mark: string, text: string | undefined, before: readonly string[] = []) =>
    text === undefined ? before.map((line) => mark + line) : marked(mark, text);
  const body = [
    ...side("-", asString(texts.oldText), chunk?.oldLines),
    ...side("+", asString(texts.newText ?? texts.content), chunk?.newLines),
  ];
  const start = isOnePlace ? chunk.start : section.start + 1;
  return { value: [...lines.slice(0, start), ...body, ...lines.slice(section.end)].join("\n") };
}
