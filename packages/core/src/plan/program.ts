import { basename, resolve } from "node:path";
import type { Invocation } from "../contract/dialect.ts";
import type { Hook } from "../contract/hook.ts";
import type { Env } from "../contract/json.ts";
import { kindOf } from "../discover/files.ts";
import { parseShell } from "../toolkit/shell.ts";

/**
 * What an invocation runs, in a form that is equal across formats only for the same program with the same arguments.
 * In doubt it differs: a hook run twice is a nuisance, and one not run is a hole.
 */
export function programOf(invocation: Invocation, hook: Hook, hostEnv: Env): string | undefined {
  if (invocation.type !== "process") return undefined;
  const { file, args, cwd } = invocation;
  const ownEnv = hook.entry.env ?? null;
  const isPath = (word: string, index: number) => (index === 0 ? word.includes("/") : kindOf(resolve(cwd, word)));
  const key = (words: readonly string[]) =>
    JSON.stringify([ownEnv, words.map((word, index) => (word && isPath(word, index) ? resolve(cwd, word) : word))]);
  const line = args[0] === "-c" && args.length === 2 && basename(file).endsWith("sh") ? args[1] : undefined;
  if (line === undefined) return key([file, ...args]);

  const parsed = parseShell(line, { ...hostEnv, ...invocation.env });
  const [command] = parsed?.commands ?? [];
  if (parsed?.simple && command?.assignments.length === 0) {
    const words = command.words.map((word) => word.text);
    // `npm test` does one thing here and another there, but a script named by its path is the same anywhere.
    return words.some((word, index) => word && isPath(word, index)) ? key(words) : key([...words, cwd]);
  }
  return parsed && JSON.stringify([ownEnv, line, cwd, parsed.commands]);
}
