import type { Handler } from "../contract/hook.ts";
import type { Json, JsonObject, Result } from "../contract/json.ts";
import { crosshookArguments, quoteForAgent } from "../toolkit/entry-line.ts";
import { parseJson } from "../toolkit/json-text.ts";
import { isObject } from "../toolkit/values.ts";

/** A hook as an `exec` entry holds it. Users store these lines, so a later release must read every earlier one. */
export interface Wrapped {
  format: string;
  /** The file that declared it: from the project's folder, from `~/`, or absolute. */
  file: string;
  /** As spelled there. */
  event: string;
  matcher?: string;
  /** The handler as written, without what the adapter's `listItem` puts back. */
  handler: JsonObject;
  /** The other keys of the group that it stood in. */
  group?: JsonObject;
  /** The format from whose file it was taken, if it was already wrapped there. */
  via?: string;
  /** The original was taken out, so this is no copy to be kept in step with it. */
  moved?: boolean;
}

export interface ExecCall {
  host: string;
  /** The folder that holds a project's entry. */
  project?: string;
  /** The host's name for the event, for a payload that does not carry it. */
  event?: string;
  /** What `--adapter` named. */
  adapters: readonly string[];
  /** The reply to give if an adapter is missing, as JSON. */
  refusal?: string;
  wrapped: Wrapped;
}

/** What an argument cannot hold, or a terminal should not be shown. JSON has escapes for these. */
const NOT_PLAIN = /[^\t\n -~\xa0-\ud7ff\ue000-\u{10ffff}]/u;

/** Cursor cuts its file at comment marks, even inside strings. An empty pair of quotes breaks each of them up. */
const quote = (text: string) => quoteForAgent(text).replace(/\/(?=[/*])|\*(?=\/)/g, "$&''");

const asJson = (keys: JsonObject) => (Object.keys(keys).length > 0 ? JSON.stringify(keys) : undefined);

/** The words that follow `exec --host <format>` in an entry, as shell text. */
export function wrappedWords({ format, file, event, matcher, handler, group = {}, via, moved }: Wrapped): string[] {
  const { command, ...others } = handler;
  const plain = typeof command === "string" && !NOT_PLAIN.test(command) ? command : undefined;
  const rest = plain === undefined ? handler : others;
  const options = {
    "--from": format,
    "--via": via,
    "--source": moved ? "moved" : undefined,
    "--file": file,
    "--on": event,
    "--matcher": matcher,
    "--group": asJson(group),
    "--with": asJson(rest),
    "--": plain,
  };
  return Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [name, quote(value)]));
}

/** Reads the arguments of `exec`. Every option takes one value, so those of a later release can be passed over. */
export function readExecArguments(args: readonly string[]): Result<ExecCall> {
  const options = new Map<string, string>();
  const adapters: string[] = [];
  for (let index = 0; index < args.length; index += 2) {
    const [name = "", value] = [args[index], args[index + 1]];
    if (!name.startsWith("--")) return { fault: "the hook's command must be one quoted word after --" };
    if (value === undefined) return { fault: `${name} has no value` };
    if (name === "--adapter") adapters.push(value);
    else options.set(name, value);
  }
  const required = ["--host", "--from", "--file", "--on"];
  const missing = required.find((name) => !options.get(name));
  if (missing) return { fault: `${missing} is missing` };
  const [host = "", format = "", file = "", event = ""] = required.map((name) => options.get(name));
  const [rest, group] = ["--with", "--group"].map((name) => parseJson(options.get(name) ?? "{}"));
  if (!isObject(group)) return { fault: "--group is not a JSON object" };
  if (!isObject(rest)) return { fault: "--with is not a JSON object" };
  const command = options.get("--");
  const wrapped = {
    format,
    file,
    event,
    matcher: options.get("--matcher"),
    handler: command === undefined ? rest : { command, ...rest },
    group,
    via: options.get("--via"),
    moved: options.get("--source") === "moved",
  };
  const [project, hostEvent, refusal] = ["--project", "--event", "--refusal"].map((name) => options.get(name));
  return { value: { host, project, event: hostEvent, adapters, refusal, wrapped } };
}

/** The call that a handler makes to `crosshook exec`, or `undefined` if it makes none. */
export function execCallIn(handler: Handler): Result<ExecCall> | undefined {
  const [command, ...args] = crosshookArguments(handler) ?? [];
  return command === "exec" ? readExecArguments(args) : undefined;
}

function hasText(value: Json | undefined, pattern: RegExp): boolean {
  if (typeof value === "string") return pattern.test(value);
  return typeof value === "object" && value !== null && Object.values(value).some((part) => hasText(part, pattern));
}

/**
 * Returns a quick test that an entry or group passes if it holds this hook, wrapped or not, as few others do. It looks for
 * the last words of each of the handler's texts, which stay in order however they are quoted, and parses nothing.
 */
export function resembling({ handler }: Wrapped): (entry: JsonObject) => boolean {
  const texts = Object.values(handler)
    .flat()
    .filter((value) => typeof value === "string");
  const patterns = texts.slice(0, 20).map((text) => {
    // The escape for a control character has letters of its own.
    const words = text
      .slice(-200)
      .split(/[^ -~]/)
      .findLast((part) => /\w/.test(part))
      ?.match(/\w+/g);
    return new RegExp(words?.join("\\W+") ?? "");
  });
  return (entry) => patterns.every((pattern) => hasText(entry, pattern));
}
