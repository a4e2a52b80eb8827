import type { HookRow } from "@crosshook/sdk/manage";
import { type Cell, columns, oneLine, paint, shortPath } from "./terminal.ts";

export function conditionLabel(condition: string, width?: number): string {
  return `if "${oneLine(condition, width)}"`;
}

/** What sets a hook apart from one that always runs, is waited for and fails open. */
export function traitsOf({ condition, failClosed, async }: HookRow): string[] {
  return [condition && conditionLabel(condition), failClosed && "fails closed", async && "async"].flatMap(
    (trait) => trait || [],
  );
}

function cells(row: HookRow): Cell[] {
  const traits = traitsOf(row).join(", ");
  return [
    [`  ${row.id}`, "dim"],
    [row.state, row.state === "active" ? "green" : "yellow"],
    oneLine(row.event),
    oneLine(row.matcher || "*"),
    `${row.timeoutMs / 1000} s`,
    oneLine(row.target) + (traits && `  (${traits})`),
  ];
}

/** A paragraph for each file: its hooks, and why some of them do not run. */
export function hookParagraphs(rows: readonly HookRow[]): string[][] {
  const groups = new Map<string, HookRow[]>();
  for (const row of rows) {
    const migrated = row.migratedTo ? `, migrated to ${row.migratedTo}` : "";
    const heading = `${paint("bold", shortPath(row.file))}  (${row.format}, ${row.scope}${migrated})`;
    const group = groups.get(heading) ?? [];
    group.push(row);
    groups.set(heading, group);
  }
  return [...groups].map(([heading, group]) => {
    const reasons = new Set(
      group.flatMap(({ state, why }) => (why ? paint("dim", `  ${state}: ${oneLine(why)}`) : [])),
    );
    return [heading, ...columns(group.map(cells)), ...reasons];
  });
}
