import type { Declaration, Hook, Problem } from "./contract/hook.ts";
import { messageOf } from "./toolkit/values.ts";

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

/** What to tell the user when an adapter throws. `effect` completes the sentence "It failed, so …". */
export function adapterFailure(format: string, error: unknown, effect: string): Problem {
  const message = `The ${format} adapter failed (${messageOf(error)}), so ${effect}. Upgrade it, or report this to its author.`;
  return { severity: "error", message, adapter: format };
}
