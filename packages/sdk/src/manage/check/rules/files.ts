import { join } from "node:path";
import { type Document, hookFiles, type Json, repeatedKeys } from "@crosshook/core";
import { asArray, asObject, isObject } from "@crosshook/core/adapter";
import { error, errorIf, type Finding, inFile, quoted } from "../finding.ts";
import type { Format } from "../format.ts";
import type { Survey } from "../survey.ts";
import { misspeltKeys } from "./keys.ts";

/** Every `command` at or below a value. */
function commandsIn(value: Json | undefined): string[] {
  if (!isObject(value)) return asArray(value).flatMap(commandsIn);
  return typeof value.command === "string" ? [value.command] : Object.values(value).flatMap(commandsIn);
}

export function repeats(document: Document): Finding[] {
  if (document.file.endsWith(".toml")) return [];
  const inHooks = repeatedKeys(document.text).filter(({ path }) => path[0] === "hooks");
  return inHooks.flatMap(({ path, line, laterLine }) => {
    const key = String(path.at(-1));
    const losesHooks = path.length <= 2 || key === "hooks" || key === "command";
    const cause = `${quoted(key)} stands again on line ${laterLine}, so all that it holds here is lost.`;
    const remedy = key === "command" ? "Give each command an entry of its own." : "Merge the two into one.";
    return inFile(errorIf(losesHooks)("repeated-key", cause, remedy), document.file, line);
  });
}

/** Hooks that the loader never saw, because they are not under `hooks`. */
function outsideTable({ file, value, line }: Document, { title, checker }: Format): Finding[] {
  const holdsHooks = (key: string) => commandsIn(value[key]).length > 0;
  const misspelt = misspeltKeys(value, ["hooks"]).filter(({ key }) => holdsHooks(key));
  const events = Object.keys(value).filter((key) => Object.hasOwn(checker.events, key) && holdsHooks(key));
  const cause = (key: string) => `${title} does not look for hooks under ${quoted(key)} here, so these never run.`;
  return [
    ...misspelt.map(({ key }) => inFile(error("misspelt-key", cause(key), 'Write "hooks".'), file, line([key]))),
    ...events.map((key) => inFile(error("invalid-entry", cause(key), 'Move it into "hooks".'), file, line([key]))),
  ];
}

function strays({ title, checker }: Format, survey: Survey): Finding[] {
  const files = hookFiles(() => {});
  const seen = new Set([...survey.documents.keys(), ...survey.problems.map(({ file }) => file)]);
  const loaded = new Set(survey.hooks.flatMap(({ entry }) => commandsIn(entry)));
  return checker.strayFiles(survey.context).flatMap(({ file, instead }) => {
    const document = seen.has(file) ? undefined : files.document(file);
    const { hooks, ...rest } = asObject(document?.value);
    const events = Object.entries(rest).filter(([key]) => Object.hasOwn(checker.events, key));
    const commands = commandsIn(hooks ?? Object.fromEntries(events));
    // A file whose hooks all run from elsewhere is a template, and a plugin's manifest may name any file.
    if (!document || commands.every((command) => loaded.has(command))) return [];
    const isPlugin = survey.place.folders.some(({ path }) =>
      files.names(path).some((name) => name.endsWith("-plugin") && files.kind(join(path, name, "plugin.json"))),
    );
    const cause = `${title} does not read hooks from this file, so they never run.`;
    return inFile(errorIf(!isPlugin)("stray-file", cause, `Move them to ${instead}.`), file, document.line(["hooks"]));
  });
}

export function fileFindings(survey: Survey): Finding[] {
  const inDocuments = [...survey.documents.values()].flatMap(({ document, format: name }) => {
    const format = survey.formatNamed(name);
    return [...repeats(document), ...(format ? outsideTable(document, format) : [])];
  });
  return [...inDocuments, ...survey.formats.flatMap((format) => strays(format, survey))];
}
