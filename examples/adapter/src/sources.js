import { join } from "node:path";
import { entryReader, MATCH_ALL } from "@crosshook/core/adapter";
import { EVENTS } from "./tables.js";

export const fileIn = (folder) => join(folder, ".pilot", "hooks.json");

/** @type {import("@crosshook/core/adapter").Adapter["discover"]} */
export function discover(context) {
  const projects = context.folders.filter(({ path }) => path !== context.home);
  /** @type {import("@crosshook/core/adapter").Source[]} */
  const sources = [{ file: fileIn(context.home), scope: "user", label: "pilot/user" }];
  // With `project` set, the engine runs these hooks only if that folder is trusted.
  for (const { path } of projects)
    sources.push({ file: fileIn(path), scope: "project", label: "pilot/project", project: path });
  const hooks = sources.flatMap((source) => {
    const document = context.files.document(source.file);
    return document ? parse(document, source, context) : [];
  });
  return { hooks };
}

/** @type {import("@crosshook/core/adapter").Adapter["parse"]} */
export function parse(document, source, context, at) {
  const eventNamed = (name) => (Object.hasOwn(EVENTS, name) ? name : undefined);
  const reader = entryReader(document, { title: "Pilot", eventNamed }, context, at);
  return [...reader.entries()].flatMap((found) => {
    const { event, path, entry } = found;
    const { bash: command, timeoutSec = 30 } = entry;
    if (typeof command !== "string" || typeof timeoutSec !== "number" || timeoutSec <= 0) {
      reader.reject({ kind: "handler", event, path }, '"bash" must be a command, and "timeoutSec" above 0');
      return [];
    }
    return {
      ...found,
      format: "pilot",
      name: `${source.label}:${event}[${path.at(-1)}]`,
      source,
      document,
      matcher: MATCH_ALL,
      handler: { type: "command", command },
      timeoutMs: timeoutSec * 1000,
    };
  });
}
