import { dirname, join } from "node:path";
import {
  asArray,
  asObject,
  type Declaration,
  type DiscoveryContext,
  type Document,
  type Imports,
  lookUp,
} from "@crosshook/core/adapter";
import { rulesFor } from "../events.ts";

/** The Claude events that Cursor imports, and what it calls them. */
export const IMPORTED_EVENTS: Readonly<Record<string, string>> = {
  PreToolUse: "preToolUse",
  PostToolUse: "postToolUse",
  UserPromptSubmit: "beforeSubmitPrompt",
  Stop: "stop",
  SubagentStop: "subagentStop",
  SessionStart: "sessionStart",
  SessionEnd: "sessionEnd",
  PreCompact: "preCompact",
};

const FOLDER_VARIABLE = /(\$\{(?:CLAUDE|CURSOR)_(?:PROJECT_DIR|PLUGIN_ROOT)\})/;

/** One word of a handler with `args`, quoted to the letter as Cursor does: it compares the text. */
function quoteAsCursor(word: string): string {
  if (/^[\w./:=+-]+$/.test(word) && !/^=|^-.*\./.test(word)) return word;
  const parts = word.split(FOLDER_VARIABLE);
  const plain = parts.filter((_, index) => index % 2 === 0).join("");
  const fitsDoubleQuotes = !/[\p{Cc}$`"]/u.test(plain) && !/\\(?:[$`"\\]|$)/.test(word);
  if ((parts.length > 1 || word.includes("'")) && fitsDoubleQuotes) return `"${word}"`;
  const quote = (part: string, index: number) =>
    index % 2 === 1 ? `"${part}"` : part && `'${part.replaceAll("'", "'\\''")}'`;
  return parts.map(quote).join("") || "''";
}

/** The event and the command text under which Cursor knows a hook from Claude's settings. */
export function asImported(
  { source, handler, event }: Declaration,
  { home, folders }: DiscoveryContext,
): { event: string; command: string } | undefined {
  const inFolder = (folder: string, name: string) => source.file === join(folder, ".claude", name);
  const isRead =
    inFolder(home, "settings.json") ||
    folders.some(({ path }) => inFolder(path, "settings.json") || inFolder(path, "settings.local.json"));
  const cursorEvent = lookUp(IMPORTED_EVENTS, event);
  if (!isRead || !cursorEvent || handler.type !== "command") return undefined;
  const { command, args } = handler;
  return { event: cursorEvent, command: args ? [command, ...args].map(quoteAsCursor).join(" ") : command };
}

/** Cursor takes a file for Claude's only if it is strict JSON and some group in it has a `matcher` key. */
function isRecognised({ strict, value }: Document): boolean {
  const groups = Object.values(asObject(value.hooks)).flatMap((list) => asArray(list));
  return strict && groups.some((group) => "matcher" in asObject(group));
}

function remedyFor({ source }: Declaration, event: string): string {
  const switchOff = "switch off Third-Party Imports in Cursor's settings";
  if (!rulesFor(event).match)
    return `Nothing silences the import on this event: make it safe to repeat, or ${switchOff}.`;
  if (source.scope === "user") return 'Run "crosshook install cursor", which adds a placeholder for it.';
  if (source.scope === "project") return 'Run "crosshook install cursor --scope project --exclusive".';
  return `A personal file's commands get no placeholder: move it to a settings.json, or ${switchOff}.`;
}

export const imports: Imports = {
  running(context, own) {
    const silenced = new Set(
      own.flatMap(({ event, handler, ignoredByAgent }) =>
        handler.type === "command" && !ignoredByAgent ? `${event} ${handler.command}` : [],
      ),
    );
    const recognised = new Map<Document, boolean>();
    return (hook) => {
      const { document } = hook;
      const imported = asImported(hook, context);
      if (!document || !imported || silenced.has(`${imported.event} ${imported.command}`)) return undefined;
      if (!recognised.has(document)) recognised.set(document, isRecognised(document));
      return recognised.get(document) ? remedyFor(hook, imported.event) : undefined;
    };
  },
  placeholder(hook, matcher, context) {
    const { file, project } = hook.source;
    const imported = asImported(hook, context);
    // Behind a link in a project there may be a personal file.
    const isLinked = project && [file, dirname(file)].some((path) => context.files.isLink(path));
    // Where matchers are ignored, a placeholder would run.
    if (!imported?.command.trim() || isLinked || !rulesFor(imported.event).match) return undefined;
    return { event: imported.event, entry: { command: imported.command, matcher } };
  },
};
