import type { Env, Launch } from "@crosshook/core";
import { quoteShell } from "@crosshook/core/adapter";
import { plainLine } from "./plain-line.ts";

/** How a system's `sh` behaves where POSIX leaves it free. */
export interface Shell {
  path: string;
  /** Its `exec` takes one off SHLVL, as that of bash does. */
  countsLevels: boolean;
  /** It runs a plain line from its input just as it runs one from `-c`. */
  runsInPlace: boolean;
}

/** Names that a shell cannot export, or gives a meaning of its own. */
export const UNFIT_NAME: RegExp =
  /\W|^(?:\d|$|BASH|(?:IFS|OPTIND|OPTERR|PPID|LINENO|E?UID|GROUPS|S?RANDOM|SECONDS|EPOCH\w+|SHELLOPTS|FUNCNAME|HISTCMD|DIRSTACK|PIPESTATUS|POSIXLY_CORRECT)$)/;
/** Past this, `exec` may find the arguments too long, and only a plain spawn reports that as such. */
const LONGEST_SCRIPT = 32_000;

/** Gives the hook its input, and no descriptor beyond the usual three. */
const REDIRECTIONS = "<&3 3<&- 4>&-";

function exporting(env: Env, held: Env): string | undefined {
  let text = "";
  for (const name in env) {
    const value = env[name];
    if (value === undefined || name === "PWD" || value === held[name]) continue;
    if (UNFIT_NAME.test(name) || typeof value !== "string") return undefined;
    text += ` ${name}=${quoteShell(value)}`;
  }
  // With no names, `export` would print.
  return text ? `export${text}` : ":";
}

/** Most launches have the very environment of the one before. */
let latest: { env: Env; held: Env; text: string | undefined } | undefined;

const plainLines = new Map<string, string>();
const MOST_REMEMBERED = 1024;

function rememberedPlainLine(written: string): string | undefined {
  const known = plainLines.get(written);
  if (known !== undefined) return known;
  const line = plainLine(written);
  if (plainLines.size >= MOST_REMEMBERED) plainLines.clear();
  if (line !== undefined) plainLines.set(written, line);
  return line;
}

function inPlace({ file, args, env }: Launch, shell: Shell): string | undefined {
  if (!shell.runsInPlace || file !== shell.path || args.length !== 2 || args[0] !== "-c" || env.LD_PRELOAD) return;
  const line = rememberedPlainLine(args[1] as string);
  if (line === undefined) return undefined;
  // A shell that starts keeps an inherited PWD only if it names the working folder.
  const inherited = env.PWD?.startsWith("/") && quoteShell(env.PWD);
  // The output is closed first, so that all of it is in when the code is.
  const run = `{ ${line}; } ${REDIRECTIONS}; code=$?; exec >&4 2>&-; echo $code`;
  return inherited ? `[ ${inherited} -ef . ] && PWD=${inherited}; ${run}` : run;
}

function handOver({ file, args, env }: Launch, shell: Shell): string | undefined {
  const steps = [`exec ${REDIRECTIONS}`, env.PWD === undefined ? "unset PWD" : `export PWD=${quoteShell(env.PWD)}`];
  if (shell.countsLevels) {
    // An absent SHLVL comes out as 0, which only another shell takes for the same.
    if (env.SHLVL === undefined ? file !== shell.path : !/^(?:0|[1-9]\d?)$/.test(env.SHLVL)) return undefined;
    steps.push(`export SHLVL=${Number(env.SHLVL ?? 0) + 1}`);
  }
  // bash resets `_` after every command.
  const last = env._ === undefined ? "" : `_=${quoteShell(env._)} `;
  return `${steps.join("; ")}; ${last}exec ${[file, ...args].map(quoteShell).join(" ")}`;
}

/**
 * What to tell a helper so that it becomes this launch, or `undefined` if no shell can do that exactly. The helper reads
 * it from descriptor 0 and has the hook's input on 3. It is one compound command, so half of it runs nothing. `held` is
 * what the helper was started with, all of which the launch must have.
 */
export function scriptFor(launch: Launch, shell: Shell, held: Env = {}): string | undefined {
  const { env } = launch;
  if (latest?.env !== env || latest.held !== held) latest = { env, held, text: exporting(env, held) };
  const exported = latest.text;
  if (exported === undefined || !launch.cwd.startsWith("/")) return undefined;
  const setUp = `cd -P ${quoteShell(launch.cwd)} || exit 126; unset OLDPWD; ${exported}`;
  // bash warns when it is given a locale that it lacks.
  const start = `{ ${shell.countsLevels ? `{ ${setUp}; } 2>/dev/null` : setUp}; `;
  const here = inPlace(launch, shell);
  // Error messages give a line number, which must be 1.
  const rest = here && !(start + here).includes("\n") ? here : handOver(launch, shell);
  const script = rest && `${start}${rest}; }\n`;
  return script && script.length <= LONGEST_SCRIPT && !script.includes("\0") ? script : undefined;
}
