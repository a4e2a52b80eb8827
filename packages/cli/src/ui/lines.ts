import { withoutControls } from "@crosshook/core/adapter";
import wrapAnsi from "wrap-ansi";
import type { Style } from "../print/terminal.ts";

export interface Span {
  text: string;
  style?: Style;
}

/** One row of the screen. What does not fit is cut, so the layout never moves. */
export interface Line {
  spans: readonly Span[];
  selected?: boolean;
}

export const line = (text: string, style?: Style): Line => ({ spans: [{ text, style }] });

const LABEL_WIDTH = 10;
/** More than a person would scroll through. Wrapping megabytes would freeze the screen. */
const MOST_CHARACTERS = 20_000;

/** Text of any length and origin, as rows that fit. */
export function wrapped(text: string, width: number): string[] {
  const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  return wrapAnsi(withoutControls(shown).replaceAll("\t", "  ").trimEnd(), Math.max(width, 1), {
    hard: true,
  }).split("\n");
}

/** Texts under a label. */
export function field(label: string, spans: readonly Span[], width: number): Line[] {
  const rows = spans.flatMap(({ text, style }) =>
    wrapped(text, width - LABEL_WIDTH).map((row) => ({ text: row, style })),
  );
  return rows.map((span, index) => ({
    spans: [{ text: (index === 0 ? label : "").padEnd(LABEL_WIDTH), style: "dim" }, span],
  }));
}

export function padded(lines: readonly Line[], height: number): Line[] {
  return Array.from({ length: Math.max(height, 0) }, (_, index) => lines[index] ?? line(""));
}
