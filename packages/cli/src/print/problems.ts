import type { Problem } from "@crosshook/core";
import { oneLine, paint, shortPath } from "./terminal.ts";

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.map(({ severity, file, line, message }) => {
    const place = file ? `${shortPath(file)}${line ? `:${line}` : ""}  ` : "";
    return `${paint(severity === "error" ? "red" : "yellow", severity.padEnd(7))}  ${place}${oneLine(message)}`;
  });
}
