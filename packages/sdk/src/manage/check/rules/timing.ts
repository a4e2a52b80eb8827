import { asNumber } from "@crosshook/core/adapter";
import { error, type Remark, warning } from "../finding.ts";
import type { Subject } from "../subject.ts";

const LONGEST_WAIT_MS = 600_000;

function spoken(seconds: number): string {
  return seconds >= 7200 ? `${Math.round(seconds / 3600)} hours` : `${Math.round(seconds / 60)} minutes`;
}

export function timeoutRemarks({ hook, format }: Subject): Remark[] {
  const timeout = asNumber(hook.entry.timeout);
  if (!timeout) return [];
  const { title, checker } = format;
  const place = { key: "timeout" };
  const counts = `${title} counts "timeout" in ${checker.timeoutUnit}`;
  if (checker.timeoutUnit === "milliseconds" && timeout < 1000) {
    const remedy = `Write ${timeout * 1000} if you meant seconds.`;
    return [warning("timeout-unit", `${counts}, so the hook is ended after ${timeout} ms.`, remedy, place)];
  }
  // 1800 and 3600 are whole minutes, and few people would choose them as milliseconds.
  const isWholeMinutes = timeout % 60 === 0 && timeout % 500 !== 0;
  if (checker.timeoutUnit === "seconds" && timeout >= 1000 && !isWholeMinutes) {
    const remedy = `Write ${Math.ceil(timeout / 1000)} if you meant milliseconds.`;
    return [warning("timeout-unit", `${counts}, so ${timeout} is ${spoken(timeout)}.`, remedy, place)];
  }
  const isGate = format.show(hook.event).body.name === "PreToolUse";
  if (!isGate || hook.async || hook.timeoutMs <= LONGEST_WAIT_MS) return [];
  const cause = `If this hook hangs, each call waits ${spoken(hook.timeoutMs / 1000)} for it.`;
  return [warning("long-timeout", cause, "Give it the time that it really needs.", place)];
}

/** A handler that its dialect passes over on this event, whatever happens. */
export function exclusionRemarks({ hook, format }: Subject): Remark[] {
  const { view, context } = format.show(hook.event);
  // With a tool, it depends on the call.
  const isAboutTool = view.tool || format.checker.events[hook.event]?.matches === "tool";
  const why = isAboutTool ? undefined : format.adapter.dialect.exclude?.(hook, view, context);
  return why
    ? [error("never-runs", `This hook never runs: ${why}.`, "Change the handler, or move it to another event.")]
    : [];
}
