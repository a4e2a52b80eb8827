import {
  type Declaration,
  type DiscoveryContext,
  type Document,
  entryReader,
  eventNamedIn,
  type Flaw,
  type Handler,
  type Json,
  type JsonPath,
  lazy,
  MATCH_ALL,
  type Matcher,
  parseJson,
  parseMatcher,
  type Result,
  type Source,
  validator,
} from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { CLAUDE_EVENTS, rulesFor } from "./events.ts";
import { mistypedSetting } from "./setting-types.ts";

const parts = lazy(() => {
  const text = z.string().check(z.minLength(1));
  const flag = z.optional(z.boolean());
  const words = z.optional(z.array(z.string()));
  const optionalText = z.optional(z.string());
  const common = {
    timeout: z.optional(z.number().check(z.gt(0))),
    if: optionalText,
    statusMessage: optionalText,
    once: flag,
  };
  const closable = { ...common, onFailure: z.optional(z.enum(["continue", "block"])) };
  const command = z.object({
    type: z.literal("command"),
    command: text,
    args: words,
    shell: z.optional(z.enum(["bash", "powershell"])),
    async: flag,
    asyncRewake: flag,
    ...closable,
  });
  return { text, flag, words, optionalText, common, closable, command };
});

/** Most files hold only commands, and each further schema adds to the start of every call. */
const checkCommand = validator(() => parts().command);

const checkHandler = validator(() => {
  const { text, flag, words, optionalText, common, closable, command } = parts();
  const headers = z.optional(z.record(z.string(), z.string()));
  const input = z.optional(z.record(z.string(), z.custom<Json>()));
  return z.discriminatedUnion("type", [
    command,
    z.object({ type: z.literal("http"), url: text, headers, allowedEnvVars: words, ...closable }),
    z.object({ type: z.literal("mcp_tool"), server: text, tool: text, input, ...closable }),
    z.object({
      type: z.enum(["prompt", "agent"]),
      prompt: text,
      model: optionalText,
      continueOnBlock: flag,
      ...common,
    }),
  ]);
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
): Pick<Declaration, "timeoutMs" | "async" | "failClosed" | "once"> {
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
    const value = reader.accept<Entry>(found, entry.type === "command" ? checkCommand : checkHandler);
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
