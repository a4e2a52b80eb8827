import { existsSync, readFileSync, rmSync } from "node:fs";
import { stringify } from "smol-toml";
import { expect } from "vitest";
import type { Decision } from "../contract/answer.ts";
import type { Env, JsonObject } from "../contract/json.ts";
import type { Scratch } from "./scratch.ts";

/** What must come of a case. Paths start with `home/` or `project/`. */
export interface Expectations {
  /** The merged decision is this, or one of these. */
  decision?: Decision | readonly Decision[];
  reasonIncludes?: readonly string[];
  /** `null` means that nothing was rewritten. */
  updatedInput?: JsonObject | null;
  modelSees?: readonly string[];
  modelDoesNotSee?: readonly string[];
  filesExist?: readonly string[];
  filesAbsent?: readonly string[];
  fileIncludes?: Readonly<Record<string, readonly string[]>>;
  fileLines?: Readonly<Record<string, number>>;
  /** Whether any problem is reported. */
  reported?: boolean;
  /** No hook is waited for longer than this. */
  withinMs?: number;
}

/** Files, one event, and what must come of it. `{{home}}` and `{{project}}` stand for the scratch folders. */
export interface Case {
  /** `<host>/<topic>/<claim>`, where the host is the format that sends the event. */
  id: string;
  /** By paths that start with `home/` or `project/`. An object is saved as JSON, or as TOML by its name; text after `#!` is executable. */
  files?: Readonly<Record<string, string | JsonObject>>;
  env?: Env;
  /** Whether the project is trusted, and whether it is a git repository. Both hold by default. */
  trusted?: boolean;
  git?: boolean;
  /** The payload, as the host writes it to a hook's stdin. */
  event: JsonObject;
  /** What `--event` would say, for a host whose payloads do not name their event. */
  eventName?: string;
  expect: Expectations;
}

/** What came of an event, in the shape that `crosshook fire --json` prints. */
export interface Observed {
  decision: Decision;
  reason?: string;
  updatedInput?: JsonObject;
  toModel: readonly string[];
  runs: readonly { ms: number }[];
  problems: readonly object[];
}

/** Cases, or the path of a JSON file that holds a list of them. */
export type Cases = readonly Case[] | string | URL;

export function readCases(cases: Cases): readonly Case[] {
  return typeof cases === "string" || cases instanceof URL ? JSON.parse(readFileSync(cases, "utf8")) : cases;
}

export function hostOf({ id }: Case): string {
  return id.replace(/\/.*/s, "");
}

/** A case's path, as a scratch folder takes it. */
export function inScratch(path: string): string {
  if (!/^(home|project)\//.test(path)) throw new Error(`The path ${path} must start with home/ or project/.`);
  return path.replace(/^project\//, "./").replace(/^home\//, "~/");
}

/** A case with its TOML files as text. Other objects are saved as JSON. */
export function withTomlText(each: Case): Case {
  const files = Object.entries(each.files ?? {}).map(([path, content]) => [
    path,
    path.endsWith(".toml") && typeof content !== "string" ? stringify(content) : content,
  ]);
  return { ...each, files: Object.fromEntries(files) };
}

export function layOut({ files = {}, trusted = true, git = true }: Case, scratch: Scratch): void {
  if (!git) rmSync(scratch.path(".git"), { recursive: true });
  if (trusted) scratch.trust();
  for (const [path, content] of Object.entries(files)) scratch.write(inScratch(path), content);
}

const LISTS = ["reasonIncludes", "modelSees", "modelDoesNotSee", "filesExist", "filesAbsent"];

type Checks = { [Key in keyof Expectations]-?: (wanted: Exclude<Expectations[Key], undefined>) => void };

export function judge({ expect: expectations }: Case, seen: Observed, scratch: Scratch): void {
  const read = (path: string) => scratch.read(inScratch(path));
  const exists = (path: string) => existsSync(scratch.path(inScratch(path)));
  const each =
    <T>(check: (item: T) => void) =>
    (items: readonly T[]) =>
      items.forEach(check);
  const toModel = seen.toModel.join("\n");
  const checks: Checks = {
    decision: (wanted) =>
      expect(seen.decision, `decision, with ${JSON.stringify(seen.problems)}`).toBeOneOf([wanted].flat()),
    reasonIncludes: each((text) => expect(seen.reason ?? "", "reason").toContain(text)),
    updatedInput: (wanted) => expect(seen.updatedInput ?? null, "updatedInput").toEqual(wanted),
    modelSees: each((text) => expect(toModel, "text for the model").toContain(text)),
    modelDoesNotSee: each((text) => expect(toModel, "text for the model").not.toContain(text)),
    filesExist: each((path) => expect(exists(path), `${path} exists`).toBe(true)),
    filesAbsent: each((path) => expect(exists(path), `${path} exists`).toBe(false)),
    fileIncludes(wanted) {
      for (const [path, texts] of Object.entries(wanted)) {
        for (const text of texts) expect(read(path) ?? "", path).toContain(text);
      }
    },
    fileLines(wanted) {
      for (const [path, lines] of Object.entries(wanted)) {
        expect((read(path) ?? "").split("\n").filter(Boolean), path).toHaveLength(lines);
      }
    },
    reported: (wanted) => expect(seen.problems.length > 0, `problems: ${JSON.stringify(seen.problems)}`).toBe(wanted),
    // The hooks' own times show whether one was waited for, whatever else the machine is doing.
    withinMs: (limit) => expect(Math.max(0, ...seen.runs.map(({ ms }) => ms)), "the slowest hook").toBeLessThan(limit),
  };
  expect(Object.keys(expectations), "what the case expects").not.toEqual([]);
  for (const [key, wanted] of Object.entries(expectations)) {
    expect(Object.keys(checks), "what a case can expect").toContain(key);
    if (LISTS.includes(key) && !Array.isArray(wanted)) throw new Error(`"${key}" takes a list. Put it in [ ].`);
    checks[key as keyof Checks](wanted as never);
  }
}
