import { type Decision, isRefusal, type Run } from "@crosshook/core";
import type { Style } from "./terminal.ts";

export const styleOf = (decision: Decision): Style =>
  isRefusal(decision) ? "red" : decision === "none" || decision === "allow" ? "green" : "yellow";

/** One word for what came of a hook's run. */
export function verdictOf(status: Run["status"], decision: Decision = "none"): [text: string, style: Style] {
  if (decision === "none" && status !== "ok") return [status, "yellow"];
  return [decision === "none" ? "pass" : decision, styleOf(decision)];
}

export const timeOf = (status: Run["status"], ms: number): string =>
  status === "skipped" ? "" : `${Math.round(ms)} ms`.padStart(7);
