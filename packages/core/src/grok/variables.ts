import { type Env, lookUp } from "../adapter.ts";

/** The runner sets these, so neither a handler's `env` nor the host's environment may. */
export const RESERVED_VARIABLES: readonly string[] = [
  "GROK_HOOK_EVENT",
  "GROK_HOOK_NAME",
  "GROK_SESSION_ID",
  "GROK_WORKSPACE_ROOT",
  "CLAUDE_PROJECT_DIR",
];

// The last branch passes over forms with a modifier, which are the shell's to expand.
const REFERENCE = /\$\$|\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\}|\$\{[^}$]*\}/g;

/** Replaces `$NAME` and `${NAME}` as plain text, blind to quoting. An unset name stays as written. */
export function expand(text: string, valueFor: (name: string) => string | undefined): string {
  return text.replace(REFERENCE, (written, bare?: string, braced = bare) =>
    written === "$$" ? "$" : ((braced && valueFor(braced)) ?? written),
  );
}

/** A command or URL as Grok has it after loading. */
export function expandOnLoad(text: string, own: Env, host: Env): string {
  return expand(text, (name) =>
    RESERVED_VARIABLES.includes(name) ? undefined : (lookUp(own, name) ?? lookUp(host, name)),
  );
}

/** The names that a line uses and that neither the environment nor the line itself sets. */
export function unsetVariables(line: string, isSet: (name: string) => boolean): string[] {
  const used = Array.from(line.matchAll(REFERENCE), (match) => match[1] ?? match[2]);
  const unset = new Set(used.filter((name) => name !== undefined).filter((name) => !isSet(name)));
  if (unset.size === 0) return [];
  for (const statement of line.split(/[;&|({\n]/)) {
    unset.delete(/^\s*([A-Za-z_]\w*)=/.exec(statement)?.[1] ?? "");
    const words = statement.trim().split(/\s+/);
    if (words.includes("read")) for (const word of words.slice(words.indexOf("read"))) unset.delete(word);
  }
  return [...unset];
}

/** Whether Grok gives a command to `sh`. Any other is the path of a program. */
export function isShellLine(command: string): boolean {
  return /[ |&;<>$]|^~/.test(command);
}
