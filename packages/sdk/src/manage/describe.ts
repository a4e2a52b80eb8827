import { type Handler, type Hook, type HookState, lineOf } from "@crosshook/core";
import { quoteShell } from "@crosshook/core/adapter";

/** A hook as plain data. Commands and URLs are as written, so no variable's value shows. */
export interface HookRow {
  id: string;
  name: string;
  format: string;
  scope: string;
  file: string;
  line?: number;
  /** As spelled in the file. */
  event: string;
  matcher?: string;
  /** A further test of the call, such as Claude's `if`. */
  condition?: string;
  type: Handler["type"];
  /** The command, URL, prompt or tool. */
  target: string;
  timeoutMs: number;
  /** An administrator's, which cannot be disabled. */
  enforced: boolean;
  failClosed: boolean;
  async: boolean;
  state: HookState;
  why?: string;
  /** The format of the file that holds it, if it was migrated there. */
  migratedTo?: string;
}

export function targetOf(handler: Handler): string {
  switch (handler.type) {
    case "command":
      return handler.args ? [handler.command, ...handler.args].map(quoteShell).join(" ") : handler.command;
    case "http":
      return handler.url;
    case "mcp_tool":
      return `${handler.server}: ${handler.tool}`;
    case "callback":
      return "a callback";
    default:
      return `${handler.type}: ${handler.prompt}`;
  }
}

/** How a message names a hook. */
export function hookLabel({ id, spelledEvent, handler }: Hook): string {
  const target = targetOf(handler);
  return `${id} (${spelledEvent}: ${target.length > 80 ? `${target.slice(0, 79)}…` : target})`;
}

export function describeHook(hook: Hook): HookRow {
  const { id, name, format, source, handler, timeoutMs, state, why } = hook;
  return {
    id,
    name,
    format,
    scope: source.scope,
    file: source.file,
    line: lineOf(hook),
    event: hook.spelledEvent,
    matcher: hook.matcherText,
    condition: hook.condition,
    type: handler.type,
    target: targetOf(handler),
    timeoutMs,
    enforced: !!source.enforced,
    failClosed: !!hook.failClosed,
    async: !!hook.async,
    state,
    why,
    migratedTo: hook.wrappedIn?.format,
  };
}
