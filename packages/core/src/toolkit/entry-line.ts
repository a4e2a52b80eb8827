// The command line by which an agent's file calls crosshook. It is a stored format: every later release must recognise it.
import { basename } from "node:path";
import type { Handler } from "../contract/hook.ts";
import type { Reply } from "../contract/host.ts";
import { parseShell } from "./shell.ts";

/** Where an entry looks for crosshook before it tries PATH. */
export type Locator =
  /** Absolute paths, for a user's own file: an editor's PATH is not the shell's. */
  | { node: string; script: string }
  /** A shell word for the project's folder, such as `.`, for a file that is committed. */
  | { project: string };

/**
 * Every line starts so. It is one program with arguments, since an agent may hand it to any login shell, and it names no
 * variable, since some agents replace those with no regard for quotes.
 */
const START = "exec /bin/sh -c ': crosshook;";

/** Runs a program if it is there and can start, which takes Node. */
const TRY =
  'try() { command -v "$1" >/dev/null && { command -v node || "$1" --version; } >/dev/null 2>&1 && exec "$@"; };';

/** Quotes text as one word that stays the same in sh, fish and csh, and in agents that expand `$NAME` inside quotes. */
export function quoteForAgent(text: string): string {
  if (/^[\w%+,./:@-]+$/.test(text)) return text;
  const apart = (char: string) => (char === "$" ? "$''" : `'\\${char}'`);
  return `'${text.replace(/['!]|\\(?=[\\'!]|$)|\$(?=[A-Za-z_{$])/g, apart)}'`;
}

function scriptFor({ stdout, stderr, exitCode = 0 }: Reply): string {
  const print = (text: string) => `printf "%s\\n" "${text.replace(/["\\$`]/g, "\\$&")}"`;
  return [stdout && print(stdout), stderr && `${print(stderr)} >&2`, `exit ${exitCode}`].filter(Boolean).join("; ");
}

/**
 * The line that finds crosshook and runs it with `words`, which are shell text: pass them through `quoteForAgent`. Where
 * there is no crosshook, the line gives the reply `missing`.
 */
export function entryLine(locator: Locator, words: readonly string[], missing: Reply): string {
  const [first, places] =
    "project" in locator
      ? ['try "$0" "$@";', [`${locator.project}/node_modules/.bin/crosshook`]]
      : [
          '[ -f "$1" ] && { [ -x "$0" ] && exec "$0" "$@"; try node "$@"; }; shift;',
          [locator.node, locator.script].map(quoteForAgent),
        ];
  const script = quoteForAgent(` ${TRY} ${first} try crosshook "$@"; ${scriptFor(missing)}`);
  return [START + script.slice(1), ...places, ...words].join(" ");
}

const RUNNERS = new Set(["exec", "env", "node", "npx", "pnpm", "dlx", "yarn", "bunx", "-y", "--yes"]);
const isCrosshook = (word: string) => /^crosshook(\.cjs)?$/.test(basename(word)) || /^@crosshook\/cli(@|$)/.test(word);

/**
 * The arguments with which a handler calls crosshook, if that is all it does: by a line of `entryLine`, or by a plain
 * command that someone typed. A hook that only mentions crosshook, or does more besides, has none.
 */
export function crosshookArguments(handler: Handler): string[] | undefined {
  if (handler.type !== "command") return undefined;
  const { command, args } = handler;
  if (![command, ...(args ?? [])].some((text) => text.includes("crosshook"))) return undefined;
  const line = args ? undefined : parseShell(command);
  const words = args ? [command, ...args] : (line?.commands.at(-1)?.words.map(({ text }) => text) ?? []);
  if (command.startsWith(START)) {
    const start = words.findIndex((word, index) => index > 4 && !word.includes("/"));
    return start === -1 ? undefined : words.slice(start);
  }
  const program = words.findIndex((word) => !RUNNERS.has(basename(word)));
  return (args || line?.simple) && isCrosshook(words[program] ?? "") ? words.slice(program + 1) : undefined;
}
