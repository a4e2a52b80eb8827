import {
  type Declaration,
  type DiscoveryContext,
  type Document,
  entryReader,
  eventNamedIn,
  handlerValidator,
  type JsonPath,
  MATCH_ALL,
  type Matcher,
  parseJson,
  regexMatcher,
  type Source,
} from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { GEMINI_EVENTS, rulesFor } from "./events.ts";
import { fillOnLoad } from "./variables.ts";

const checkHandler = handlerValidator({
  command: {
    command: () => z.string().check(z.minLength(1)),
    "name?": () => z.nullable(z.string()),
    // Gemini hands it to setTimeout, which takes digits in a string too.
    "timeout?": () => z.nullable(z.coerce.number().check(z.gt(0))),
    "env?": () => z.nullable(z.record(z.string(), z.coerce.string())),
  },
});

/** Only a tool's name is matched by a regular expression. Elsewhere, and if it does not compile, it is plain text. */
export function geminiMatcher(written: string | undefined, event: string): Matcher {
  const { matchOn } = rulesFor(event);
  const text = written?.trim();
  if (!matchOn || !text || text === "*") return MATCH_ALL;
  return (matchOn === "tool_name" ? regexMatcher(text).value : undefined) ?? { kind: "names", names: [text] };
}

const STRING_OR_COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*")|\/\/.*|\/\*[\s\S]*?\*\//g;

/** The text without its comments, and with every line where it was. */
export function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (token, string) => string ?? token.replace(/[^\n]+/g, ""));
}

/** Why Gemini would not read a document. Settings may have comments, and an extension's hook file may not. */
export function whyDropped({ strict, text }: Document, isExtension = false): string | undefined {
  if (strict) return undefined;
  if (isExtension) return "Gemini CLI drops an extension's hook file that is not strict JSON";
  const bare = withoutComments(text);
  if (bare !== text && parseJson(bare) !== undefined) return undefined;
  return "Gemini CLI does not start while its settings have a trailing comma or a byte-order mark";
}

const FORMAT = {
  title: "Gemini CLI",
  eventNamed: eventNamedIn(GEMINI_EVENTS),
  otherKeys: ["enabled", "disabled", "notifications"],
};

export function parseGeminiHooks(
  document: Document,
  source: Source,
  context: DiscoveryContext,
  at?: JsonPath,
): Declaration[] {
  const reader = entryReader(document, FORMAT, context, at);
  const readMatcher = (text: string | undefined, event: string) => ({
    value: geminiMatcher(text && fillOnLoad(text, context.env), event),
  });
  const hooks: Declaration[] = [];
  for (const { position, group: _group, ...found } of reader.handlers(readMatcher)) {
    const { event } = found;
    const value = reader.accept(found, checkHandler);
    if (!value) continue;
    const { command, name, timeout, env } = value;
    // One line means two programs where its variables, or the folder that it runs in, differ.
    const program = [fillOnLoad(command, env ?? {}), source.project ?? context.start];
    const inExtension = /\$\{extensionPath\}/.test(command) && source.plugin?.root;
    hooks.push({
      ...found,
      format: "gemini",
      name: `${source.label}:${name || event + position}`,
      source,
      document,
      handler: { type: "command", command },
      timeoutMs: timeout ?? 60_000,
      duplicateKey: JSON.stringify([name ?? "", program, inExtension]),
    });
  }
  const dropped = hooks.length > 0 ? whyDropped(document, !!source.plugin) : undefined;
  for (const hook of hooks) hook.ignoredByAgent = dropped;
  return hooks;
}
