import {
  asArray,
  asObject,
  type Declaration,
  type DiscoveryContext,
  type Document,
  entryReader,
  eventNamedIn,
  type Flaw,
  handlerValidator,
  type JsonPath,
  MATCH_ALL,
  parseJson,
  parseMatcher,
  type Source,
} from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { CURSOR_EVENTS, canRefuse, rulesFor } from "./events.ts";

const text = () => z.string().check(z.minLength(1));
const COMMON = {
  "timeout?": () => z.number().check(z.gt(0)),
  "matcher?": () => z.string(),
  "failClosed?": () => z.boolean(),
  "loop_limit?": () => z.nullable(z.int().check(z.gte(1))),
};

const checkEntry = handlerValidator({
  command: { command: text, ...COMMON },
  prompt: { prompt: text, "model?": text, ...COMMON },
});

/** A file as Cursor reads it: it cuts comments out with no regard for strings. */
function asCursorReads(text: string): unknown {
  const lines = text.replace(/\/\/.*/g, "");
  // An opening mark with no closing one after it stays, and searching on from each would take quadratic time.
  const end = lines.lastIndexOf("*/") + 2;
  return parseJson(lines.slice(0, end).replace(/\/\*[\s\S]*?\*\//g, "") + lines.slice(end));
}

/** How many entries each event has. A cut from one string into another can leave valid JSON with fewer. */
function outline(file: unknown): string {
  return JSON.stringify(
    Object.entries(asObject(asObject(file).hooks)).map(([event, list]) => [event, asArray(list).length]),
  );
}

/** Why Cursor would drop the whole file, which it does over any flaw at all. */
export function whyDropped(document: Document, flaws: readonly Flaw[], source: Source): string | undefined {
  const { version } = document.value;
  const [flaw] = flaws;
  if (flaw) return `Cursor drops the whole file over the entry on line ${document.line(flaw.path)}`;
  if (source.plugin) return document.strict ? undefined : "Cursor drops a plugin's file that is not strict JSON";
  if (!Number.isInteger(version) || Number(version) < 1) return 'Cursor drops a file without "version": 1';
  if (!document.strict && parseJson(document.text) !== undefined) return "Cursor drops a file with a byte-order mark";
  if (document.strict && !/\/[/*]/.test(document.text)) return undefined;
  const read = asCursorReads(document.text);
  if (read === undefined) return "Cursor drops a file with a trailing comma, or with // inside a string";
  const written = parseJson(document.text);
  if (written === undefined || outline(read) === outline(written)) return undefined;
  return "Cursor drops the entries between a /* inside one string and a */ inside another";
}

const FORMAT = {
  title: "Cursor",
  eventNamed: eventNamedIn(CURSOR_EVENTS),
};

/** `groups` are the file's entries in Grok's shape, which have been taken out of `document`. */
export function parseCursorHooks(
  document: Document,
  source: Source,
  context: DiscoveryContext,
  at?: JsonPath,
  groups: readonly Flaw[] = [],
): Declaration[] {
  const reader = entryReader(document, FORMAT, context, at);
  const hooks: Declaration[] = [];
  for (const found of reader.entries()) {
    const { event, spelledEvent, entry, path } = found;
    const remedy = entry.hooks
      ? 'Cursor has no groups: list each { "command": "…" } directly under the event.'
      : undefined;
    const value = reader.accept({ ...found, entry: { type: "command", ...entry } }, checkEntry, remedy);
    if (!value) continue;
    const { value: matcher, fault } = parseMatcher(value.matcher);
    if (!matcher) {
      reader.reject({ kind: "handler", event, path: [...path, "matcher"] }, fault, "Correct the matcher.");
      continue;
    }
    hooks.push({
      format: "cursor",
      name: `${source.label}:${event}[${path.at(-1)}]`,
      source,
      document,
      path,
      entry,
      event,
      spelledEvent,
      matcher: rulesFor(event).match ? matcher : MATCH_ALL,
      matcherText: value.matcher,
      handler:
        value.type === "command"
          ? { type: "command", command: value.command }
          : { type: "prompt", prompt: value.prompt, model: value.model },
      timeoutMs: (value.timeout ?? 60) * 1000,
      failClosed: value.failClosed && canRefuse(event),
    });
  }
  const dropped = hooks.length > 0 ? whyDropped(document, [...reader.flaws, ...groups], source) : undefined;
  for (const hook of hooks) hook.ignoredByAgent = dropped;
  return hooks;
}
