import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from "diff";
import type { FileChange } from "./changes.ts";

const CONTEXT = 2;

/** The search for the shortest diff takes time with the square of the lines that differ, so it ends at this many. */
const MOST_SEARCHED = 200;

/** The lines of a text that are still to come, each with its line end. */
function reader(text: string) {
  const lines = (text.match(/[^\n]*\n|[^\n]+/g) ?? []).toReversed();
  const counts = new Map<string | undefined, number>();
  const left = (line: string | undefined) => counts.get(line) ?? 0;
  for (const line of lines) counts.set(line, left(line) + 1);
  const peek = () => lines.at(-1);
  function take(): string | undefined {
    counts.set(peek(), left(peek()) - 1);
    return lines.pop();
  }
  return { left, peek, take };
}

/**
 * Marks each line as kept, removed or added, in one pass: where the texts part, the line goes that its own text has more
 * of. That is the shortest diff where lines were only added, only removed, or exchanged for new ones.
 */
function markedLines(before: string, after: string): string[] {
  const [old, now] = [reader(before), reader(after)];
  const marked: string[] = [];
  for (let [a, b] = [old.peek(), now.peek()]; a ?? b; [a, b] = [old.peek(), now.peek()]) {
    if (a === b) marked.push(` ${old.take() && now.take()}`);
    else if (old.left(a) <= now.left(a) && (!a || now.left(b) > old.left(b))) marked.push(`+${now.take()}`);
    else marked.push(`-${old.take()}`);
  }
  return marked;
}

function hunksOf(marked: readonly string[]): StructuredPatchHunk[] {
  const hunks: StructuredPatchHunk[] = [];
  let [oldStart, newStart] = [1, 1];
  let hunk: StructuredPatchHunk | undefined;
  for (const [index, line] of marked.entries()) {
    const [inOld, inNew] = [Number(line[0] !== "+"), Number(line[0] !== "-")];
    if (marked.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).every((near) => near[0] === " ")) {
      hunk = undefined;
    } else {
      hunk ??= { oldStart, newStart, oldLines: 0, newLines: 0, lines: [] };
      if (hunk !== hunks.at(-1)) hunks.push(hunk);
      hunk.lines.push(...(line.endsWith("\n") ? [line.slice(0, -1)] : [line, "\\ No newline at end of file"]));
      hunk.oldLines += inOld;
      hunk.newLines += inNew;
    }
    oldStart += inOld;
    newStart += inNew;
  }
  return hunks;
}

/** A change as a unified diff, in time that grows with the file and no faster. */
export function diffOf({ file, before, after }: FileChange): string {
  const [oldFileName = "", newFileName = ""] = [before, after].map((text) => (text === undefined ? "/dev/null" : file));
  const [old, now] = [before ?? "", after ?? ""];
  const options = { context: CONTEXT, maxEditLength: MOST_SEARCHED };
  const hunks = structuredPatch("", "", old, now, "", "", options)?.hunks ?? hunksOf(markedLines(old, now));
  return formatPatch(
    { oldFileName, newFileName, oldHeader: undefined, newHeader: undefined, hunks },
    FILE_HEADERS_ONLY,
  );
}
