/** A hook file in the shape that Grok and Claude share. A string stands for a handler with that command. */
export function grouped(event: string, handlers: (string | object)[], matcher?: string): { hooks: object } {
  const hooks = handlers.map((handler) => ({
    type: "command",
    ...(typeof handler === "string" ? { command: handler } : handler),
  }));
  return { hooks: { [event]: [{ matcher, hooks }] } };
}

/** A hook file in Cursor's shape. */
export function flat(event: string, entries: (string | object)[]): { version: number; hooks: object } {
  return {
    version: 1,
    hooks: { [event]: entries.map((entry) => (typeof entry === "string" ? { command: entry } : entry)) },
  };
}

/** A command that prints this answer. */
export function prints(answer: unknown): string {
  return `printf %s '${JSON.stringify(answer).replaceAll("'", "'\\''")}'`;
}

/** A command that prints these fields of an event's `hookSpecificOutput`. */
export function specific(hookEventName: string, fields: object): string {
  return prints({ hookSpecificOutput: { hookEventName, ...fields } });
}

interface UserGate {
  file: string;
  with(...handlers: (string | object)[]): object;
}

/** Where each format keeps a user's hooks, and a file there with handlers on its gate before a tool. */
export const userGates: Record<"grok" | "claude" | "cursor", UserGate> = {
  grok: {
    file: "~/.grok/hooks/guard.json",
    with: (...handlers) => grouped("PreToolUse", handlers),
  },
  claude: {
    file: "~/.claude/settings.json",
    with: (...handlers) => grouped("PreToolUse", handlers),
  },
  cursor: { file: "~/.cursor/hooks.json", with: (...handlers) => flat("preToolUse", handlers) },
};
