import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Run } from "@crosshook/core";
import { attempt, clip, lazy, parseShell } from "@crosshook/core/adapter";

const TEXT_LIMIT = 400;
const SCRIPT_LIMIT = 1024 * 1024;

/** What shells and the wire formats say. They tell nothing of the user's work. */
const STOCK_WORDS =
  "sh bash zsh line command not found no such file or directory cannot open permission denied decision deny block allow ask";

const wordsIn = (text: string) => text.toLowerCase().match(/[a-z0-9]+|[^\0-\x7f]+/g) ?? [];

/** The text that a hook's author wrote: its entry, and the scripts that its command names. */
function sourceOf({ hook, trace }: Run): string {
  const { argv = [], cwd = "/", env } = trace ?? {};
  const line = argv[1] === "-c" ? parseShell(argv[2] ?? "", { ...process.env, ...env }) : undefined;
  const words = line?.commands.flatMap((command) => command.words.slice(0, 3).map(({ text }) => text)) ?? argv;
  const scripts = words.map((word) =>
    attempt(() => {
      const file = resolve(cwd, word);
      const stats = statSync(file);
      // A hook may name a file of data too, such as the one to which it logs payloads.
      const isScript = stats.mode & 0o100 || /\.(\w*sh|py|[cm]?[jt]s|rb|pl|php|lua|jq)$/.test(file);
      return stats.isFile() && isScript && stats.size <= SCRIPT_LIMIT ? readFileSync(file, "utf8") : "";
    }),
  );
  const { handler } = hook;
  const written = handler.type === "command" ? [handler.command, ...(handler.args ?? [])] : [];
  return [hook.name, ...written, ...scripts].join("\n");
}

function outputOf({ hook, trace, answer }: Run): string {
  return hook.handler.type === "callback" ? JSON.stringify(answer) : `${trace?.stdout ?? ""}\n${trace?.stderr ?? ""}`;
}

/**
 * Hooks quote prompts, commands and files in their reasons and errors, in any spelling. So of what these runs printed,
 * the function that this returns keeps only words that stand in the hooks' own source. crosshook's own words stay.
 */
export function quoteRemover(runs: readonly Run[]): (text: string) => string {
  const printed = lazy(() => runs.map(outputOf).join("\n").toLowerCase());
  const written = lazy(() => new Set(wordsIn(`${STOCK_WORDS}\n${runs.map(sourceOf).join("\n")}`)));
  function wasPrinted(word: string): boolean {
    // JSON may have spelled it in escapes.
    if (word > "\x7f") return word !== "…";
    return word.length > 3
      ? printed().includes(word)
      : new RegExp(`(?:^|[^a-z0-9]|\\\\(?:[bfnrt]|u....))${word}(?![a-z0-9])`).test(printed());
  }
  const isQuote = (token: string) => wordsIn(token).some((word) => wasPrinted(word) && !written().has(word));
  return (text) =>
    clip(text, TEXT_LIMIT)
      .replace(/\S*… \[\+\d+ chars\]/g, "…")
      .replace(/(exit code \d+:?)|\S+/g, (token, exit?: string) => (!exit && isQuote(token) ? "…" : token))
      .replace(/…(?:\s+…)+/g, "…");
}
