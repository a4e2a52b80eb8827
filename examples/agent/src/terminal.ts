import type { Report } from "@crosshook/sdk";
import type { ModelMessage } from "ai";

const { stdout } = process;
const CLEAR_LINE = "\r\x1b[K";
let ticker: NodeJS.Timeout | undefined;

/** Files, commands and the model can all put control characters in a text. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "");

export function print(text: string, indent = ""): void {
  stdout.write(`${ticker ? CLEAR_LINE : ""}${printable(text).trimEnd().replace(/^/gm, indent)}\n`);
}

function showStatus(text: string, startedAt: number): void {
  const draw = () => stdout.write(`${CLEAR_LINE}${text} ${((Date.now() - startedAt) / 1000).toFixed(1)}s`);
  ticker = setInterval(draw, 100);
  draw();
}

function clearStatus(): void {
  if (ticker) stdout.write(CLEAR_LINE);
  clearInterval(ticker);
  ticker = undefined;
}

/** In a terminal the status line counts up, and goes when the hooks are done. */
export function showReport(report: Report): void {
  if (report.type === "status" || report.type === "done") clearStatus();
  if (report.type === "status" && stdout.isTTY) showStatus(report.text, report.startedAt);
  else if (report.type !== "done") print(report.text, "[hooks] ");
}

/** Shows what the model said, and what it will read of each call. */
export function showMessages(messages: readonly ModelMessage[]): void {
  for (const { content } of messages) {
    for (const part of typeof content === "string" ? [] : content) {
      if (part.type === "text") print(part.text);
      if (part.type === "tool-result" && "value" in part.output) print(String(part.output.value), "    ");
    }
  }
}
