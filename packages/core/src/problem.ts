import type { Declaration, Hook, Problem } from "./contract/hook.ts";

export function lineOf({ document, path }: Declaration): number | undefined {
  return path && document?.line(path);
}

export function problemWith(hook: Hook, message: string, severity: Problem["severity"] = "warning"): Problem {
  return { severity, file: hook.source.file, line: lineOf(hook), hook: hook.id, message };
}

/** A fault in what the user gave or stored. Its message names the cause and the remedy, and needs no stack trace. */
export class CrosshookError extends Error {
  override name = "CrosshookError";
}
