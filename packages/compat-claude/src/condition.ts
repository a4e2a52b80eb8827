import { relative, resolve } from "node:path";
import {
  asString,
  type EventContext,
  type Hook,
  isInside,
  lookUp,
  parseShell,
  projectOf,
  type ShellLine,
  type ShownTool,
  type Word,
} from "@crosshook/core/adapter";
import ignore from "ignore";
import { CLAUDE_TOOLS, isMcpName, toolSubjects } from "./tools.ts";
import { fitsWildcard } from "./wildcard.ts";

/** Programs that only run the command behind them. */
const WRAPPERS = new Set(["timeout", "nice", "nohup", "stdbuf"]);

function withoutWrappers(words: readonly Word[]): readonly Word[] {
  if (!WRAPPERS.has(words[0]?.text ?? "")) return words;
  const start = words.findIndex(({ text }) => !WRAPPERS.has(text) && !/^-|^[\d.]+[smhd]?$|^(SIG)?[A-Z]+$/.test(text));
  return words.slice(Math.max(start, 0));
}

const parsedLines = new WeakMap<ShownTool, ShellLine | undefined>();

function commandFits(pattern: string, tool: ShownTool): boolean {
  if (!parsedLines.has(tool)) parsedLines.set(tool, parseShell(asString(tool.input().command) ?? ""));
  const line = parsedLines.get(tool);
  const prefix = /^(.+)[ :]\*$/s.exec(pattern)?.[1];
  // In doubt, the hook runs.
  if (!line || (line.expands && (prefix ?? pattern).includes(" "))) return true;
  const patterns = prefix === undefined ? [pattern] : [prefix, `${prefix} *`];
  return line.commands.some(({ words }) => {
    if (/^"?[$`]/.test(words[0]?.raw ?? "")) return true;
    const spellings = [words, withoutWrappers(words)].flatMap((part) => [
      part.map(({ raw }) => raw).join(" "),
      part.map(({ text }) => text).join(" "),
    ]);
    return spellings.some((text) => patterns.some((candidate) => fitsWildcard(candidate, text)));
  });
}

function pathFits(pattern: string, path: string, hook: Hook, context: EventContext): boolean {
  const project = projectOf(hook, context);
  const here = [context.event.session.cwd, project];
  const anchors: [prefix: string, bases: string[]][] = [
    ["//", ["/"]],
    ["~/", [context.home]],
    ["./", here],
    ["/", [project]],
  ];
  const [prefix, bases] = anchors.find(([start]) => pattern.startsWith(start)) ?? ["", here];
  const rules = ignore().add(prefix ? `/${pattern.slice(prefix.length)}` : pattern);
  const fits = () => bases.some((base) => base !== path && isInside(base, path) && rules.ignores(relative(base, path)));
  // Each star can multiply the work by the length of the path.
  return path.length ** (pattern.match(/\*+/g)?.length ?? 0) > 1e7 ? context.bounded(fits) : fits();
}

function domainFits(pattern: string, url: string): boolean {
  return !URL.canParse(url) || fitsWildcard(pattern.replace(/^domain:/, ""), new URL(url).hostname);
}

/** A permission rule: a tool, and perhaps a pattern in brackets, as in `Bash(git *)`. */
export interface Rule {
  name: string;
  pattern: string;
}

export function parseRule(text: string): Rule | undefined {
  const [, name, pattern = ""] = /^([^(]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  return name === undefined ? undefined : { name, pattern };
}

/** Whether a handler's `if` holds for a call. */
export function conditionHolds({ name, pattern }: Rule, tool: ShownTool, hook: Hook, context: EventContext): boolean {
  if (!toolSubjects(tool.name).includes(name)) return false;
  if (pattern === "" || pattern === "*") return true;
  const kind = lookUp(CLAUDE_TOOLS, tool.name)?.kind;
  if (kind === "subagent" || isMcpName(name)) return false;
  if (kind === "shell") return commandFits(pattern, tool);
  const { file_path, notebook_path, path = file_path ?? notebook_path, url } = tool.input();
  if (kind === "fetch") return domainFits(pattern, asString(url) ?? "");
  return typeof path !== "string" || pathFits(pattern, resolve(context.event.session.cwd, path), hook, context);
}
