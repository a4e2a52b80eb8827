import {
  type Declaration,
  type DiscoveryContext,
  type Document,
  entryReader,
  eventNamedIn,
  type Flaw,
  type Handler,
  handlerValidator,
  type Json,
  type JsonPath,
  MATCH_ALL,
  type Matcher,
  parseJson,
  parseMatcher,
  type Result,
  type Source,
} from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { CLAUDE_EVENTS, rulesFor } from "./events.ts";
import { mistypedSetting } from "./setting-types.ts";

const text = () => z.string().check(z.minLength(1));
const anyText = () => z.string();
const flag = () => z.boolean();
const words = () => z.array(z.string());
const COMMON = {
  "timeout?": () => z.number().check(z.gt(0)),
  "if?": anyText,
  "statusMessage?": anyText,
  "once?": flag,
};
const CLOSABLE = { ...COMMON, "onFailure?": () => z.enum(["continue", "block"]) };
const ASKS_MODEL = { prompt: text, "model?": anyText, "continueOnBlock?": flag, ...COMMON };

const checkHandler = handlerValidator({
  command: {
    command: text,
    "args?": words,
    "shell?": () => z.enum(["bash", "powershell"]),
    "async?": flag,
    "asyncRewake?": flag,
    ...CLOSABLE,
  },
  http: { url: text, "headers?": () => z.record(z.string(), z.string()), "allowedEnvVars?": words, ...CLOSABLE },
  mcp_tool: { server: text, tool: text, "input?": () => z.record(z.string(), z.custom<Json>()), ...CLOSABLE },
  prompt: ASKS_MODEL,
  agent: ASKS_MODEL,
});

type Entry = NonNullable<ReturnType<typeof checkHandler>["value"]>;

export function claudeMatcher(text: string | undefined, event: string): Result<Matcher> {
  if (!rulesFor(event).matchOn) return { value: MATCH_ALL };
  const plain = event === "FileChanged" || event === "StopFailure" ? /^[\w|]+$/ : /^[\w ,|-]+$/;
  return parseMatcher(text, (list) => (plain.test(list) ? list.split(/[|,]/).map((name) => name.trim()) : undefined));
}

function handlerOf(entry: Entry): Handler {
  switch (entry.type) {
    case "command":
      return { type: entry.type, command: entry.command, args: entry.args };
    case "http":
      return { type: entry.type, url: entry.url };
    case "mcp_tool":
      return { type: entry.type, server: entry.server, tool: entry.tool, input: entry.input };
    default:
      return { type: entry.type, prompt: entry.prompt, model: entry.model };
  }
}

function optionsOf(
  entry: Entry,
  event: string,
  source: Source,
): Pick<Declaration, "timeoutMs" | "async" | "failClosed" | "once" | "condition"> {
  const rules = rulesFor(event);
  const async = entry.type === "command" && (entry.async || entry.asyncRewake);
  const closes = "onFailure" in entry && entry.onFailure === "block" && !rules.failsOpen;
  const defaultS = entry.type === "prompt" ? 30 : entry.type === "agent" ? 60 : (rules.timeoutS ?? 600);
  return {
    timeoutMs: (entry.timeout ?? defaultS) * 1000,
    async,
    failClosed: !async && rules.refusal !== undefined && (closes || event === "WorktreeCreate"),
    // Claude honours it only in a skill's front matter.
    once: entry.once && source.scope === "session",
    condition: entry.if || undefined,
  };
}

/** Why Claude would skip the whole document. It does so over any invalid entry under one of its two permission events. */
export function whyDropped(document: Document, flaws: readonly Flaw[]): string | undefined {
  if (!document.strict && parseJson(document.text) === undefined)
    return "Claude Code drops a file with a comment or a trailing comma";
  const setting = mistypedSetting(document);
  if (setting)
    return `Claude Code drops the whole file, as "${setting.path.join(".")}" on line ${document.line(setting.path)} is not of type ${setting.type}`;
  const fatal = flaws.find(
    ({ kind, event }) =>
      kind === "table" || (kind !== "matcher" && (event === "PreToolUse" || event === "PermissionRequest")),
  );
  return fatal && `Claude Code drops the whole file over the entry on line ${document.line(fatal.path)}`;
}

const FORMAT = {
  title: "Claude Code",
  eventNamed: eventNamedIn(CLAUDE_EVENTS),
};

export function parseClaudeHooks(
  document: Document,
  source: Source,
  context: DiscoveryContext,
  at?: JsonPath,
): Declaration[] {
  const reader = entryReader(document, FORMAT, context, at);
  const hooks: Declaration[] = [];
  const nullMatchers: Flaw[] = [];
  for (const { position, group, ...found } of reader.handlers(claudeMatcher)) {
    const { event, entry, path } = found;
    const value = reader.accept(found, checkHandler);
    if (!value) continue;
    if (group.matcher === null) nullMatchers.push({ kind: "shape", event, path: [...path.slice(0, -2), "matcher"] });
    const handler = handlerOf(value);
    // One line means two programs where its variables name two folders.
    const home = source.plugin?.root ?? (source.project === context.start ? undefined : source.project);
    hooks.push({
      ...found,
      format: "claude",
      name: `${source.label}:${event}${position}`,
      source,
      document,
      handler,
      ...optionsOf(value, event, source),
      duplicateKey: JSON.stringify([handler, value.if, entry.shell === "powershell", home]),
    });
  }
  const dropped = whyDropped(document, [...reader.flaws, ...nullMatchers]);
  for (const hook of hooks) hook.ignoredByAgent = dropped;
  return hooks;
}
