import type { HookRow } from "@crosshook/sdk/manage";
import cliTruncate from "cli-truncate";
import stringWidth from "string-width";
import { oneLine, shortPath } from "../print/terminal.ts";
import type { Line } from "./lines.ts";

export interface Item {
  row: HookRow;
  /** The path in `hooks-paths` that brings it in. */
  addedPath?: string;
  /** It is in `disabled-hooks`, whatever else keeps it from running. */
  listedAsDisabled: boolean;
  /** The worst of its findings. */
  severity?: "error" | "warning";
}

export const FILTERS = ["All", "Enabled", "Disabled"] as const;
export type Filter = (typeof FILTERS)[number];

export function filtered(items: readonly Item[], filter: Filter): Item[] {
  return items.filter(({ row }) => filter === "All" || (row.state === "active") === (filter === "Enabled"));
}

function cell(text: string, width: number): string {
  const cut = cliTruncate(oneLine(text, width * 2), width);
  return cut + " ".repeat(width - stringWidth(cut) + 1);
}

function heading({ row, addedPath }: Item): Line {
  const kind = `${row.format}, ${addedPath ? "added" : row.scope}`;
  return {
    spans: [
      { text: `${kind}  `, style: "bold" },
      { text: shortPath(row.file), style: "dim" },
    ],
  };
}

function hookLine({ row, severity }: Item, selected: boolean, width: number): Line {
  const [eventWidth, matcherWidth] = width < 70 ? [12, 5] : width < 100 ? [20, 11] : [22, 20];
  const state = row.state === "active" ? (row.enforced ? "[policy]" : "") : `[${row.state}]`;
  const targetWidth = Math.max(width - eventWidth - matcherWidth - state.length - 15, 4);
  const style = row.state === "active" ? undefined : "dim";
  const middle =
    cell(row.event, eventWidth) +
    cell(row.matcher || "*", matcherWidth) +
    `${row.timeoutMs / 1000}s `.padStart(7) +
    cell(row.target, targetWidth);
  return {
    selected,
    spans: [
      { text: selected ? "> " : "  " },
      { text: severity ? (severity === "error" ? "x " : "! ") : "  ", style: severity === "error" ? "red" : "yellow" },
      { text: middle, style },
      { text: ` ${state}`, style: "yellow" },
    ],
  };
}

/** The rows of the list that fit, scrolled from `top` no further than it takes to show the selected hook. */
export function listWindow(
  items: readonly Item[],
  selected: number,
  top: number,
  size: { width: number; height: number },
): { lines: Line[]; top: number } {
  const startsGroup = (index: number) => items[index]?.row.file !== items[index - 1]?.row.file;
  const from = (first: number) => {
    const rows: { index: number; isHeading: boolean }[] = [];
    for (let index = first; index < items.length && rows.length < size.height; index++) {
      // The first row always names its file, however far the list has scrolled.
      if ((index === first && size.height > 1) || (index !== first && startsGroup(index)))
        rows.push({ index, isHeading: true });
      rows.push({ index, isHeading: false });
    }
    return rows.slice(0, size.height);
  };
  const shows = (first: number, wanted: number) =>
    from(first).some(({ index, isHeading }) => index === wanted && !isHeading);
  let first = Math.max(Math.min(top, selected), selected - size.height, 0);
  while (first < selected && !shows(first, selected)) first++;
  while (first > 0 && shows(first - 1, items.length - 1)) first--;
  const lines = from(first).map(({ index, isHeading }) =>
    isHeading ? heading(items[index] as Item) : hookLine(items[index] as Item, index === selected, size.width),
  );
  return { lines, top: first };
}
