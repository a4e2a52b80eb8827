import { messageOf } from "@crosshook/core/adapter";
import { type LogRecord, readLog } from "@crosshook/sdk/manage";
import { localTime, saidBy } from "../print/log.ts";
import { timeOf, verdictOf } from "../print/verdict.ts";
import type { Span } from "./lines.ts";

const MOST_RUNS = 5;

function spansOf(id: string, { time, host, runs }: LogRecord): Span[] {
  return runs
    .filter(({ hook }) => hook === id)
    .map((run) => {
      const [word, style] = verdictOf(run.status, run.decision);
      const parts = [localTime(time), host, word, timeOf(run.status, run.ms).trim(), saidBy(run)];
      return { text: parts.filter(Boolean).join("  "), style };
    });
}

/** Reads the log once. The function that it returns gives a hook's latest runs, the newest first. */
export function lastRuns(): (id: string) => Span[] {
  try {
    const records = readLog().reverse();
    return (id) =>
      records
        .filter(({ runs }) => runs.some(({ hook }) => hook === id))
        .slice(0, MOST_RUNS)
        .flatMap((record) => spansOf(id, record));
  } catch (error) {
    return () => [{ text: messageOf(error), style: "yellow" }];
  }
}
