import type { Declaration } from "../contract/hook.ts";
import { crosshookArguments } from "../toolkit/entry-line.ts";

/** The matcher of a placeholder: an entry that exists only to keep an agent from importing the same command. */
export const PLACEHOLDER_MATCHER = "^crosshook-placeholder$";

export function isPlaceholder({ handler, matcherText }: Declaration): boolean {
  return handler.type === "command" && matcherText === PLACEHOLDER_MATCHER;
}

/** The agent for which an entry calls the bridge, if it is such an entry. */
export function bridgedHost({ handler }: Declaration): string | undefined {
  const [command, ...options] = crosshookArguments(handler) ?? [];
  return command === "run" ? /(?:^| )--host[ =](\S+)/.exec(options.join(" "))?.[1] : undefined;
}

/** crosshook never runs itself: an entry that calls the bridge, or a placeholder, is not a hook. */
export function isOwnEntry(declaration: Declaration): boolean {
  return isPlaceholder(declaration) || bridgedHost(declaration) !== undefined;
}
