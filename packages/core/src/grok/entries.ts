import { dirname, resolve } from "node:path";
import * as z from "zod/mini";
import {
  asObject,
  type Declaration,
  type DiscoveryContext,
  type Document,
  type Env,
  entryReader,
  type Flaw,
  handlerValidator,
  type JsonObject,
  type JsonPath,
  MATCH_ALL,
  type Matcher,
  type Result,
  rustMatcher,
  type Source,
  snakeName,
  valueAt,
} from "../adapter.ts";
import { GROK_EVENTS, type GrokEvent, grokEventNamed } from "./events.ts";
import { expandOnLoad, isShellLine, RESERVED_VARIABLES } from "./variables.ts";

const text = () => z.string().check(z.minLength(1));
const OPTIONS = {
  "timeout?": () => z.nullable(z.int().check(z.gte(0))),
  "env?": () => z.nullable(z.record(z.string(), z.string())),
};

const checkHandler = handlerValidator({ command: { command: text, ...OPTIONS }, http: { url: text, ...OPTIONS } });

export function grokMatcher(text: string | undefined): Result<Matcher> {
  return rustMatcher(text);
}

/** A handler's `env`, under the variables of its plugin. */
export function ownVariables({ entry, source }: Pick<Declaration, "entry" | "source">): Env {
  const own = Object.entries(asObject(entry.env) as Env).filter(([name]) => !RESERVED_VARIABLES.includes(name));
  return { ...Object.fromEntries(own), ...source.env };
}

/** The folder from which a bare relative command starts. A hook that has no file starts from the session's. */
export function commandFolder(source: Source, start: string): string {
  return source.scope === "session" ? start : dirname(source.migratedFrom ?? source.file);
}

function defaultTimeoutMs(event: GrokEvent, env: Env): number {
  const configured = event === "SessionEnd" ? Number(env.GROK_SESSION_END_HOOKS_TIMEOUT_MS) : 0;
  return configured > 0 ? Math.min(configured, 60_000) : (GROK_EVENTS[event].timeoutS ?? 5) * 1000;
}

/** Grok skips a handler of an unknown type or with nothing to run. A value of the wrong JSON type costs far more. */
function isFatal({ kind, path }: Flaw, document: Document): boolean {
  if (kind !== "handler") return kind === "shape" || kind === "table";
  const found = valueAt(document.value, path);
  if (path.at(-1) === "type") return typeof found !== "string";
  return !((path.at(-1) === "command" || path.at(-1) === "url") && (found ?? "") === "");
}

function whyIgnored(hook: Declaration, document: Document, fatal: readonly Flaw[]): string | undefined {
  if (!document.strict) return "Grok drops a file with a comment, a trailing comma or a byte-order mark";
  const isToml = document.file.endsWith(".toml");
  const flaw = fatal.find(({ event }) => !isToml || event === hook.event);
  if (flaw)
    return `Grok drops ${isToml ? "this event" : "the whole file"} over the entry on line ${document.line(flaw.path)}`;
  if (/\(\?<?[=!]|\\[1-9]/.test(hook.matcherText ?? "")) return "Grok's matchers have no lookaround or back-references";
  return hook.source.plugin && "Grok runs a plugin's hooks only after they are reloaded";
}

export function parseGrokHooks(
  document: Document,
  source: Source,
  context: DiscoveryContext,
  at?: JsonPath,
): Declaration[] {
  const reader = entryReader(document, { title: "Grok", eventNamed: grokEventNamed }, context, at);
  const matcherFor = (text: string | undefined, event: string) =>
    GROK_EVENTS[event as GrokEvent].matchOn ? grokMatcher(text) : { value: MATCH_ALL };
  const hooks: Declaration[] = [];
  for (const { position, group, ...found } of reader.handlers(matcherFor)) {
    const { event, entry, matcherText = "" } = found;
    const value = reader.accept(found, checkHandler);
    if (!value) continue;
    warnOfIdleParts(reader.warn, found, group);
    const target = expandOnLoad(
      value.type === "http" ? value.url : value.command,
      ownVariables({ entry, source }),
      context.env,
    );
    const program =
      value.type === "http" || isShellLine(target) ? target : resolve(commandFolder(source, context.start), target);
    // A shell line in a folder below the workspace root runs there, and so may be another program.
    const folder = source.project === (context.gitRoot ?? context.start) ? "" : (source.project ?? "");
    hooks.push({
      ...found,
      format: "grok",
      name: `${source.label}:${snakeName(event)}${position}`,
      source,
      document,
      handler: value.type === "http" ? { type: "http", url: value.url } : { type: "command", command: value.command },
      timeoutMs: value.timeout ? value.timeout * 1000 : defaultTimeoutMs(event as GrokEvent, context.env),
      duplicateKey: source.plugin ? undefined : JSON.stringify([matcherText, program, folder]),
    });
  }
  const fatal = reader.flaws.filter((flaw) => isFatal(flaw, document));
  for (const hook of hooks) hook.ignoredByAgent = whyIgnored(hook, document, fatal);
  return hooks;
}

function warnOfIdleParts(
  warn: (path: JsonPath, message: string) => void,
  { event, entry, path }: { event: string; entry: JsonObject; path: JsonPath },
  group: JsonObject,
): void {
  if (group.matcher && group.matcher !== "*" && !GROK_EVENTS[event as GrokEvent].matchOn) {
    warn(
      [...path.slice(0, -2), "matcher"],
      `Grok ignores a matcher on ${event}, so this hook always runs. Remove the matcher.`,
    );
  }
  for (const name of RESERVED_VARIABLES.filter((reserved) => reserved in asObject(entry.env))) {
    warn([...path, "env", name], `Grok sets ${name} itself, so this value is not used. Remove it from "env".`);
  }
}
