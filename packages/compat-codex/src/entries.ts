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
  type Result,
  rustMatcher,
  type Source,
} from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { CODEX_EVENTS, rulesFor } from "./events.ts";

const text = () => z.string();
const amount = () => z.nullable(z.number().check(z.gte(0)));
const COMMON = {
  "timeout?": amount,
  "statusMessage?": () => z.nullable(z.string()),
  "onFailure?": () => z.enum(["continue", "block"]),
  "additionalContextLimit?": amount,
};

const checkHandler = handlerValidator({
  command: { command: text, "async?": () => z.boolean(), ...COMMON },
  mcp_tool: { server: text, tool: text, "input?": () => z.record(z.string(), z.custom<Json>()), ...COMMON },
  prompt: {},
  agent: {},
});

type Entry = Extract<NonNullable<ReturnType<typeof checkHandler>["value"]>, { type: "command" | "mcp_tool" }>;

export const CHARACTERS_PER_TOKEN = 4;

export function codexMatcher(text: string | undefined, event: string): Result<Matcher> {
  if (!rulesFor(event).matchOn) return { value: MATCH_ALL };
  const looksAround = /\(\?<?[=!]/.test(text?.replace(/\\./gs, "") ?? "");
  return looksAround ? { fault: "Codex's regular expressions have no look-around" } : rustMatcher(text);
}

function handlerOf(entry: Entry): Handler {
  if (entry.type === "command") return { type: entry.type, command: entry.command };
  return { type: entry.type, server: entry.server, tool: entry.tool, input: entry.input };
}

function optionsOf(
  entry: Entry,
  event: string,
): Pick<Declaration, "timeoutMs" | "async" | "failClosed" | "contextLimit"> {
  const { hurried, refusal, stops } = rulesFor(event);
  const async = entry.type === "command" && entry.async === true && event !== "SessionEnd";
  const seconds = Math.max(1, entry.timeout ?? (hurried ? 1 : 600));
  const tokens = entry.additionalContextLimit ?? undefined;
  return {
    timeoutMs: (hurried ? Math.min(seconds, 3) : seconds) * 1000,
    async,
    failClosed: entry.onFailure === "block" && !async && (refusal !== undefined || stops === true),
    contextLimit: tokens === 0 ? Number.MAX_SAFE_INTEGER : tokens && tokens * CHARACTERS_PER_TOKEN,
  };
}

/** Why Codex would drop every hook in a document. */
export function whyDropped(document: Document, flaws: readonly Flaw[] = []): string | undefined {
  if (!document.strict) return "Codex drops a file with a comment, a trailing comma or a byte-order mark";
  const isHookFile = document.file.endsWith(".json") && !document.file.endsWith("/plugin.json");
  const stray = isHookFile && Object.keys(document.value).find((key) => key !== "hooks" && key !== "description");
  if (stray)
    return `Codex drops the whole file over the key ${JSON.stringify(stray)} on line ${document.line([stray])}`;
  const fatal = flaws.find(({ kind }) => kind === "table" || kind === "shape" || kind === "handler");
  return fatal && `Codex drops the whole file over the entry on line ${document.line(fatal.path)}`;
}

const FORMAT = {
  title: "Codex",
  eventNamed: eventNamedIn(CODEX_EVENTS),
  otherKeys: ["state", "managed_dir", "windows_managed_dir"],
};

export function parseCodexHooks(
  document: Document,
  source: Source,
  context: DiscoveryContext,
  at?: JsonPath,
): Declaration[] {
  const reader = entryReader(document, FORMAT, context, at);
  const hooks: Declaration[] = [];
  const fractions: Flaw[] = [];
  for (const { position, group: _group, ...found } of reader.handlers(codexMatcher)) {
    const { event, path } = found;
    const value = reader.accept(found, checkHandler);
    if (!value) continue;
    if (value.type !== "command" && value.type !== "mcp_tool") {
      reader.warn(path, `Codex skips hooks of type "${value.type}", so this one does not run. Write it as a command.`);
    } else if (value.type === "command" && !value.command.trim()) {
      reader.warn(path, "The command is empty, so this entry does not run. Fill it in or remove it.");
    } else {
      if (!Number.isInteger(value.timeout ?? 0)) fractions.push({ kind: "handler", path: [...path, "timeout"] });
      const name = `${source.label}:${event}${position}`;
      hooks.push({
        ...found,
        format: "codex",
        name,
        source,
        document,
        handler: handlerOf(value),
        ...optionsOf(value, event),
      });
    }
  }
  for (const { path } of fractions)
    reader.warn(path, "Codex takes whole seconds, and drops the whole file over this timeout. Round it up.");
  const dropped = whyDropped(document, [...reader.flaws, ...fractions]);
  for (const hook of hooks) {
    const cannotBlock = hook.entry.onFailure === "block" && (hook.async || hook.event === "SessionEnd");
    hook.ignoredByAgent =
      dropped ?? (cannotBlock ? 'Codex skips a hook with "onFailure" that cannot block' : undefined);
  }
  return hooks;
}
