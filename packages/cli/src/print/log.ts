import type { LoggedRun, LogRecord } from "@crosshook/sdk/manage";
import { problemLines } from "./problems.ts";
import { type Cell, columns, oneLine, paint, shortPath } from "./terminal.ts";
import { timeOf, verdictOf } from "./verdict.ts";

/** A moment in the local time zone, as in 2027-01-31 14:05:09. */
export function localTime(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, 19).replace("T", " ") ?? "";
}

export function saidBy({ reason, failure, note, gave = [] }: LoggedRun): string {
  return oneLine([reason ?? failure ?? note, ...gave].filter(Boolean).join("; "), 200);
}

function runCells(run: LoggedRun): Cell[] {
  const [word, style] = verdictOf(run.status, run.decision);
  return ["", [oneLine(word), style], timeOf(run.status, run.ms), oneLine(run.name), saidBy(run)];
}

export function recordLines({
  id,
  time,
  host,
  event,
  tool,
  roots,
  decision,
  ms,
  runs,
  problems,
  payload,
  failure,
}: LogRecord): string[] {
  const [word, style] = verdictOf(failure ? "failed" : "ok", decision);
  const details = [roots?.[0] && shortPath(roots[0]), `${Math.round(ms)} ms`, payload && `recorded as ${oneLine(id)}`];
  const heading = [
    paint("dim", localTime(time)),
    paint("bold", oneLine([host, event, tool].filter(Boolean).join(" "))),
    paint(style, oneLine(word)),
    paint("dim", `(${details.filter(Boolean).join(", ")})`),
  ];
  // A failure already stands in its hook's row.
  const failed = new Set(runs.flatMap((run) => (run.failure === undefined ? [] : run.hook)));
  const others = problems.filter(({ hook }) => !hook || !failed.has(hook));
  if (failure) others.push({ severity: "error", message: failure });
  return [heading.join("  "), ...columns(runs.map(runCells), 60), ...problemLines(others).map((line) => `  ${line}`)];
}
