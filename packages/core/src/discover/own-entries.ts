import type { Declaration } from "../contract/hook.ts";

/** The matcher of a placeholder: an entry that exists only to keep an agent from importing the same command. */
export const PLACEHOLDER_MATCHER = "^crosshook-placeholder$";

const RUN_ENTRY = /\bcrosshook(?:\.cjs)?["']? run --host[ =]/;

/** crosshook never runs itself: an entry that calls the bridge, or a placeholder, is not a hook. */
export function isOwnEntry({ handler, matcherText }: Declaration): boolean {
  if (handler.type !== "command") return false;
  return matcherText === PLACEHOLDER_MATCHER || RUN_ENTRY.test([handler.command, ...(handler.args ?? [])].join(" "));
}
