import type { DiscoveryContext } from "../contract/discovery.ts";
import type { Document, Flaw, Matcher } from "../contract/hook.ts";
import type { Json, JsonObject, JsonPath, Result } from "../contract/json.ts";
import { type Validator, valueAt } from "./validate.ts";
import { isObject, lookUp } from "./values.ts";

export interface EventEntry {
  event: string;
  spelledEvent: string;
  path: JsonPath;
  entry: JsonObject;
}

export interface GroupedEntry extends EventEntry {
  matcher: Matcher;
  matcherText?: string;
  group: JsonObject;
  /** As in `[0].hooks[1]`. */
  position: string;
}

/** Walks the table of events in a hook file. Each flaw is reported, and costs no more than the entry that has it. */
export interface EntryReader {
  /** Every object listed under a known event. */
  entries(): Generator<EventEntry>;
  /** Every handler of a file whose entries are groups, `{ matcher, hooks: […] }`. */
  handlers(readMatcher: (text: string | undefined, event: string) => Result<Matcher>): Generator<GroupedEntry>;
  /** An entry's checked value. One that fails the check is reported, and left out. */
  accept<T>(found: EventEntry, check: Validator<T>, remedy?: string): T | undefined;
  /** Reports an entry that is left out. */
  reject(flaw: Flaw, cause: string, remedy?: string): void;
  warn(path: JsonPath, message: string): void;
  flaws: readonly Flaw[];
}

export interface EntryFormat {
  title: string;
  /** The format's own name for an event, or `undefined` if it has no such event. */
  eventNamed(spelling: string): string | undefined;
  /** Keys among the events that are no events. */
  otherKeys?: readonly string[];
}

/** An `eventNamed` for a format whose events are the keys of a table, and have no other spellings. */
export function eventNamedIn(events: object): EntryFormat["eventNamed"] {
  return (name) => (Object.hasOwn(events, name) ? name : undefined);
}

export function entryReader(
  document: Document,
  format: EntryFormat,
  context: Pick<DiscoveryContext, "report" | "only">,
  at: JsonPath = ["hooks"],
): EntryReader {
  const flaws: Flaw[] = [];
  const report = (severity: "error" | "warning", flaw: Flaw, message: string) =>
    context.report({ severity, file: document.file, line: document.line(flaw.path), message }, flaw);
  const reject: EntryReader["reject"] = (flaw, cause, remedy = "Correct or remove it.") => {
    flaws.push(flaw);
    const lost = { table: "no hook here runs", event: "its hooks do not run", matcher: "its hooks do not run" };
    const consequence = lookUp(lost, flaw.kind) ?? "this entry does not run";
    report("error", flaw, `${cause.charAt(0).toUpperCase()}${cause.slice(1)}, so ${consequence}. ${remedy}`);
  };

  function* objectsIn(list: readonly (Json | undefined)[], event: string, parent: JsonPath) {
    for (const [index, entry] of list.entries()) {
      if (isObject(entry) && context.only?.(entry) === false) continue;
      const path = [...parent, index];
      // A hole is an entry that another adapter reads.
      if (isObject(entry)) yield { entry, path, index };
      else if (entry !== undefined) reject({ kind: "shape", event, path }, "an entry must be an object");
    }
  }

  function* entries(): Generator<EventEntry> {
    const table = valueAt(document.value, at);
    if (table === undefined) return;
    if (!isObject(table)) {
      return reject({ kind: "table", path: at }, '"hooks" is not an object', "List the hooks under event names.");
    }
    for (const [spelledEvent, list] of Object.entries(table)) {
      if (format.otherKeys?.includes(spelledEvent)) continue;
      const event = format.eventNamed(spelledEvent);
      const path = [...at, spelledEvent];
      if (event === undefined) {
        const cause = `${format.title} has no event ${JSON.stringify(spelledEvent)}`;
        reject({ kind: "event", path }, cause, "Use one of its event names; case counts.");
      } else if (!Array.isArray(list)) {
        reject({ kind: "shape", event, path }, `"${spelledEvent}" does not hold a list`, "Put its entries in [ ].");
      } else {
        for (const found of objectsIn(list, event, path)) yield { event, spelledEvent, ...found };
      }
    }
  }

  function* handlers(readMatcher: Parameters<EntryReader["handlers"]>[0]): Generator<GroupedEntry> {
    for (const { event, spelledEvent, path, entry: group } of entries()) {
      const matcherText = group.matcher ?? undefined;
      if (!Array.isArray(group.hooks)) {
        const remedy = 'Write it as { "matcher": "…", "hooks": [{ "type": "command", "command": "…" }] }.';
        reject({ kind: "shape", event, path }, 'a group needs a list of "hooks"', remedy);
      } else if (matcherText !== undefined && typeof matcherText !== "string") {
        const remedy = 'Write it as text, such as "Edit|Write".';
        reject({ kind: "shape", event, path: [...path, "matcher"] }, '"matcher" is not a string', remedy);
      } else {
        const { value: matcher, fault } = readMatcher(matcherText, event);
        if (!matcher) {
          reject({ kind: "matcher", event, path: [...path, "matcher"] }, fault, "Correct the matcher.");
          continue;
        }
        for (const handler of objectsIn(group.hooks, event, [...path, "hooks"])) {
          const position = `[${path.at(-1)}].hooks[${handler.index}]`;
          yield {
            event,
            spelledEvent,
            matcher,
            matcherText,
            group,
            position,
            entry: handler.entry,
            path: handler.path,
          };
        }
      }
    }
  }

  return {
    entries,
    handlers,
    accept({ event, entry, path }, check, remedy) {
      const checked = check(entry);
      if (checked.fault === undefined) return checked.value;
      reject({ kind: "handler", event, path: [...path, ...checked.path] }, checked.fault, remedy);
      return undefined;
    },
    reject,
    warn: (path, message) => report("warning", { kind: "idle", path }, message),
    flaws,
  };
}
