import { resolve } from "node:path";
import { type Action, editAction, parseShell, type Replacement } from "@crosshook/core/adapter";

/** What a patch does to one file. Line numbers count from 0, and `end` is the line after its last. */
export interface Section {
  verb: "Add" | "Update" | "Delete";
  path: string;
  start: number;
  end: number;
  move?: { path: string; line: number };
  /** An added file has one, with no old lines. */
  chunks: Chunk[];
}

export interface Chunk {
  start: number;
  end: number;
  oldLines: string[];
  newLines: string[];
}

const HEADER = /^\*\*\* (?:(Add|Update|Delete) File|Move to):(.*)$/s;

/** Codex trims as Rust does, to which U+0085 is a blank too. */
const trimmed = (line: string) => line.replace(/\u0085/g, " ").trim();

/**
 * Finds every section in a patch's text. It asks for no opening line and reads past the closing one: Codex accepts more
 * than its grammar, and a file that goes unnoticed here goes unguarded.
 */
export function parsePatch(text: string): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  let chunk: Chunk | undefined;
  for (const [index, line] of text.split("\n").entries()) {
    const mark = line.charAt(0);
    const bare = mark === "+" || mark === "-" ? "" : trimmed(line);
    const [, verb, path] = HEADER.exec(bare) ?? [];
    if (path !== undefined && verb)
      sections.push({ verb: verb as Section["verb"], path: path.trim(), start: index, end: index + 1, chunks: [] });
    // In an update Codex takes an indented header for an unchanged line. Guards see it both ways.
    const isUnchanged = mark === " " && section?.verb === "Update";
    if (verb && !isUnchanged) {
      section = sections.at(-1);
      chunk = undefined;
    } else if (!verb && path !== undefined && section?.chunks.length === 0 && !section.move) {
      section.move = { path: path.trim(), line: index };
    } else if (mark === "@" || (bare.startsWith("*** End ") && !isUnchanged)) {
      chunk = undefined;
    } else if (section && (mark === "+" || (section.verb === "Update" && (/[- ]/.test(mark) || (chunk && !bare))))) {
      if (!chunk) {
        chunk = { start: index, end: index, oldLines: [], newLines: [] };
        section.chunks.push(chunk);
      }
      if (mark !== "+") chunk.oldLines.push(line.slice(1));
      if (mark !== "-") chunk.newLines.push(line.slice(1));
      chunk.end = index + 1;
      section.end = chunk.end;
    }
  }
  return sections;
}

const textOf = (lines: readonly string[]) => lines.map((line) => line.replace(/\r$/, "")).join("\n");

function replacementOf({ oldLines, newLines }: Chunk): Replacement {
  return { oldText: textOf(oldLines), newText: textOf(newLines) };
}

/** A move deletes its source and writes its target, of whose content the patch holds only the changed parts. */
export function actionsOf({ verb, path: written, move, chunks }: Section, cwd: string): Action[] {
  const path = resolve(cwd, written);
  const content = () => chunks.map(({ newLines }) => (newLines.length > 0 ? `${textOf(newLines)}\n` : "")).join("");
  if (verb === "Add") return [{ kind: "write", path, content: content() }];
  if (verb === "Delete") return [{ kind: "delete", path }];
  if (!move) return [editAction(path, chunks.map(replacementOf))];
  return [
    { kind: "delete", path },
    { kind: "write", path: resolve(cwd, move.path), content: content() },
  ];
}

export function patchActions(text: string, cwd: string): Action[] {
  return parsePatch(text).flatMap((section) => actionsOf(section, cwd));
}

const PATCH_PROGRAM = /^apply_?patch$/;

/** What a shell line of the form `[cd folder &&] apply_patch <<'EOF'` does to files. */
export function wrappedPatchActions(line: string, cwd: string): Action[] {
  if (!line.includes("*** Begin Patch")) return [];
  const commands = parseShell(line)?.commands;
  if (!commands) return /\bapply_?patch\b/.test(line) ? patchActions(line, cwd) : [];
  let folder = cwd;
  for (const { words } of commands) {
    const [program = "", argument] = words.map(({ text }) => text);
    if (program === "cd" && argument) folder = resolve(folder, argument);
    if (PATCH_PROGRAM.test(program)) return patchActions(argument ?? line, folder);
  }
  return [];
}
