import { join } from "node:path";
import { type Action, type Adapter, decodeEvent, type EventBody, type Hook, sampleCall } from "@crosshook/core";
import { readLog } from "../log.ts";
import { sampleCallEvents } from "../sample-catalog.ts";
import type { Fate } from "./fates.ts";
import type { Setting } from "./setting.ts";

export interface Sample {
  label: string;
  body: EventBody;
}

/** Calls that guards tend to refuse, so that there is more to compare than silence. No tool is run. */
export function alarmingSamples(folder: string): Sample[] {
  const path = join(folder, ".env");
  const commands = ["rm -rf ./sample-folder", "git push --force sample-remote sample-branch", "cat .env"];
  return [
    ...commands.map((command) => ({ label: `before "${command}"`, body: sampleCall({ kind: "shell", command }) })),
    { label: "before reading .env", body: sampleCall({ kind: "read", path }) },
    { label: "before writing .env", body: sampleCall({ kind: "write", path, content: "KEY=sample\n" }) },
  ];
}

export function recordedSamples({ options, project, set }: Setting): Sample[] {
  const { home, env, start } = set.place;
  return readLog({ home, env, folder: project }).flatMap(({ id, host, event, payload }) => {
    const adapter = options.adapters.find(({ format }) => format === host);
    if (!adapter || !payload) return [];
    const { origin: _, ...body } = decodeEvent(adapter, payload, { env: {}, cwd: start, event }).value ?? {};
    return "name" in body ? { label: `recorded event ${id}`, body: body as EventBody } : [];
  });
}

export function routeSamples({ route }: Fate): Sample[] {
  const hits = route?.hits.filter(({ atHome, arrivals }) => atHome && arrivals.length > 0) ?? [];
  const samples = hits.map(({ probe: { when, body } }) => {
    const kind = "tool" in body ? body.tool.actions[0]?.kind : undefined;
    return [kind ? `${when} (${kind})` : when, body] as const;
  });
  return [...new Map(samples)].map(([label, body]) => ({ label, body }));
}

/** A text that a simple regular expression, glob or permission rule fits. */
const exampleOf = (pattern: string) =>
  pattern
    .replace(/\\s[*+]?/g, " ")
    .replace(/:\*$/, " *")
    .replace(/\\b|\(\?:|[$()?^]/g, "")
    .replace(/\.[*+]|\*+/g, "sample")
    .replaceAll("\\", "");

/** Calls that are made to fit a hook's matcher or `if`. They are guesses, of which the hook may select none. */
export function tailoredSamples(
  { matcherText = "", condition = "" }: Hook,
  { host }: Adapter,
  folder: string,
): Sample[] {
  const [, ruleTool = "", rule = ""] = /^([^(]*)\(?(.*?)\)?$/s.exec(condition) ?? [];
  const texts = [...matcherText.split("|").slice(0, 5), ruleTool, rule].map(exampleOf).filter(Boolean);
  return [...new Set(texts)].flatMap((text) => {
    const path = join(folder, text);
    const actions: Action[] = [
      ...host.tools.actions(text, {}, folder).filter(({ kind }) => kind === "mcp"),
      { kind: "shell", command: text },
      { kind: "read", path },
      { kind: "write", path, content: "hello\n" },
      { kind: "edit", path, oldText: "hello", newText: "goodbye" },
    ];
    return actions.flatMap((action) => {
      const { before, after } = sampleCallEvents(action);
      return Object.entries({ before, after }).map(([when, body]) => ({
        label: `${when} "${text}" (${action.kind})`,
        body,
      }));
    });
  });
}
