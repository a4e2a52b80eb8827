import { homedir } from "node:os";
import { relative } from "node:path";
import { styleText } from "node:util";
import { isInside, withoutControls } from "@crosshook/core/adapter";

export type Style = "bold" | "dim" | "red" | "green" | "yellow";

/** Text on one line, cut to `width` characters if that is given. */
export function oneLine(text: string, width: number = Number.POSITIVE_INFINITY): string {
  const line = withoutControls(text.slice(0, width * 4))
    .trim()
    .replace(/\n\s*/g, " ↵ ")
    .replaceAll("\t", " ");
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

export function paint(style: Style | undefined, text: string): string {
  const wanted = style && process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(style, text) : text;
}

export function indent(text: string, by: string): string {
  return withoutControls(text).trimEnd().replace(/^/gm, by);
}

/** A path as a person here would type it. */
export function shortPath(path: string): string {
  const [cwd, home] = [process.cwd(), homedir()];
  if (cwd !== "/" && cwd !== home && path !== cwd && isInside(cwd, path)) return oneLine(relative(cwd, path));
  return oneLine(home !== "/" && isInside(home, path) ? `~${path.slice(home.length)}` : path);
}

export type Cell = string | [text: string, style: Style | undefined];

/** Lines up rows of cells. A cell longer than `widest` pushes on only its own row. */
export function columns(rows: readonly (readonly Cell[])[], widest = 40): string[] {
  const textOf = (cell: Cell) => (typeof cell === "string" ? cell : cell[0]);
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      const { length } = textOf(cell);
      widths[index] = Math.max(widths[index] ?? 0, length <= widest ? length : 0);
    }
  }
  const show = (cell: Cell, index: number) =>
    (typeof cell === "string" ? cell : paint(cell[1], cell[0])) +
    " ".repeat(Math.max(0, (widths[index] ?? 0) - textOf(cell).length));
  return rows.map((row) => row.map(show).join("  ").trimEnd());
}

/** Prints paragraphs, each a list of lines, with a blank line between those that are not empty. */
export function print(...paragraphs: readonly (readonly string[])[]): void {
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  process.stdout.write(`${text.join("\n\n")}\n`);
}

export function printJson(value: unknown, spaces = 2): void {
  // JSON leaves these control characters raw, and a terminal would act on them.
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value, null, spaces).replace(/[\u007f-\u009f]/g, escaped)}\n`);
}
