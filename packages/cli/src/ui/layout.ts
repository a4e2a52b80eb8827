import { count } from "@crosshook/core/adapter";
import { shortPath } from "../print/terminal.ts";
import { listWindow } from "./hook-list.ts";
import { type Line, line, padded, wrapped } from "./lines.ts";
import { detailPage } from "./pages.ts";
import type { Screen } from "./screen.ts";

export interface Size {
  width: number;
  height: number;
}

const KEYS = "Space on/off  Enter details  s try  f filter  r reload  a add  x remove  t trust  q quit";
const SHORT_KEYS = "Spc on/off  ⏎ more  s try  f filter  r reload  a add  x remove  t trust  q quit";
const MOST_MESSAGE_ROWS = 4;

function header({ snapshot, filter, selected, items, overlay }: Screen): Line {
  const { folder, trusted, otherFindings } = snapshot;
  if (overlay.page) return line(wrapped(overlay.page.title, 1000).join(" "), "bold");
  const problems = otherFindings.length > 0 ? `p: ${count(otherFindings.length, "other problem")}  ` : "";
  return {
    spans: [
      { text: "Hooks  ", style: "bold" },
      { text: `${Math.min(selected + 1, items.length)}/${items.length}  ${filter}  ` },
      { text: problems, style: "red" },
      { text: `${trusted ? "trusted" : "not trusted"}: ${shortPath(folder)}`, style: trusted ? "dim" : "yellow" },
    ],
  };
}

function footer({ overlay: { page, question, typed, trial }, message }: Screen, width: number): Line[] {
  if (typed !== undefined)
    return [line(`Add the hook file or folder: ${typed}_`.slice(-width)), line("Enter add  Esc cancel", "dim")];
  if (trial) return [line("Running the hook…  Esc stops it", "yellow")];
  if (question)
    return wrapped(`${question.text}  y yes, ${page ? "↑↓ scroll, " : ""}any other key no`, width).map((text) =>
      line(text, "yellow"),
    );
  if (page) return [line("↑↓ scroll  any other key goes back", "dim")];
  const said = message
    ? wrapped(message.text, width)
        .slice(0, MOST_MESSAGE_ROWS)
        .map((text) => line(text, message.style))
    : [];
  return [...said, line(width >= KEYS.length ? KEYS : SHORT_KEYS, "dim")];
}

function rule(width: number, note = ""): Line {
  return line(`${"─".repeat(Math.max(width - note.length, 0))}${note}`, "dim");
}

function pageBody(screen: Screen, page: NonNullable<Screen["overlay"]["page"]>, { width, height }: Size): Line[] {
  const lines = page.lines(width);
  screen.pageSize = Math.max(height - 1, 1);
  page.top = Math.max(0, Math.min(page.top, lines.length - screen.pageSize));
  const below = lines.length - page.top - screen.pageSize;
  return [
    ...padded(lines.slice(page.top), height - 1),
    rule(width, below > 0 ? ` ${count(below, "more line")} ↓` : ""),
  ];
}

function listBody(screen: Screen, { width, height }: Size, fullHeight: number): Line[] {
  const { items, selected, snapshot } = screen;
  const row = items[selected]?.row;
  if (!row)
    return [
      line(
        snapshot.items.length > 0
          ? "No hook fits this filter. f changes it."
          : "No hooks were found. a adds a file of Grok hooks.",
      ),
    ];
  // The list keeps its height while messages come and go, which take their rows from the pane.
  const paneHeight = fullHeight >= 16 ? Math.min(Math.floor(fullHeight * 0.42), 16) : 0;
  const listHeight = Math.min(paneHeight > 0 ? fullHeight - paneHeight - 3 : height, height);
  const list = listWindow(items, selected, screen.top, { width, height: listHeight });
  screen.top = list.top;
  screen.pageSize = Math.max(listHeight - 1, 1);
  return [
    ...padded(list.lines, listHeight),
    rule(width),
    ...detailPage(row, snapshot, width, Math.max(Math.floor((paneHeight - 3) / 3), 1)),
  ];
}

/** Exactly `size.height` rows. */
export function layOut(screen: Screen, size: Size): Line[] {
  const bottom = footer(screen, size.width);
  const inner = { width: size.width, height: size.height - 1 - bottom.length };
  const { page } = screen.overlay;
  const body = page ? pageBody(screen, page, inner) : listBody(screen, inner, size.height);
  return [header(screen), ...padded(body, inner.height), ...bottom].slice(-size.height);
}
