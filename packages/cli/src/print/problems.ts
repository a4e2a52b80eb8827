import { CrosshookError, type Problem } from "@crosshook/core";
import { asObject, messageOf } from "@crosshook/core/adapter";
import { oneLine, paint, shortPath } from "./terminal.ts";

/** Why a command could not do its job. */
export function explainError(error: unknown): string {
  if (error instanceof CrosshookError) return error.message;
  if (asObject(error).syscall === "uv_cwd")
    return "The current folder has been deleted, or cannot be read. Change to another.";
  return `${messageOf(error)}. This is a fault in crosshook; please report it.`;
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.map(({ severity, file, line, message }) => {
    const place = file ? `${shortPath(file)}${line ? `:${line}` : ""}  ` : "";
    return `${paint(severity === "error" ? "red" : "yellow", severity.padEnd(7))}  ${place}${oneLine(message)}`;
  });
}
