import { dirname, join } from "node:path";
import {
  asArray,
  asObject,
  type Declaration,
  type Discovery,
  type DiscoveryContext,
  type Document,
  type Flaw,
  type Json,
  pluginManifest,
  pluginTables,
  type Source,
  valueAt,
} from "@crosshook/core/adapter";
import { parseCursorHooks } from "./entries.ts";

export function cursorHome({ home }: { home: string }): string {
  return join(home, ".cursor");
}

const isGroup = (entry: Json | undefined) =>
  Array.isArray(asObject(entry).hooks) && asObject(entry).command === undefined;

/** A document with only some of its entries. The others leave holes, so that positions and lines stay right. */
function keeping(document: Document, keep: (entry: Json | undefined) => boolean): Document {
  const events = Object.entries(asObject(document.value.hooks)).flatMap(([event, list]) => {
    if (!Array.isArray(list)) return keep(list) ? [[event, list]] : [];
    return list.some(keep) ? [[event, list.map((entry) => (keep(entry) ? entry : undefined))]] : [];
  });
  return { ...document, value: { ...document.value, hooks: Object.fromEntries(events) } };
}

/** An entry in Grok's nested shape can only have been written for Grok, which reads this file too. */
export function hooksOfFile(document: Document, source: Source, context: DiscoveryContext): Declaration[] {
  const groups = Object.entries(asObject(document.value.hooks)).flatMap(([event, list]) =>
    asArray(list).flatMap((entry, index): Flaw[] =>
      isGroup(entry) ? [{ kind: "shape", event, path: ["hooks", event, index] }] : [],
    ),
  );
  if (groups.length === 0) return parseCursorHooks(document, source, context);
  const flat = parseCursorHooks(
    keeping(document, (entry) => !isGroup(entry)),
    source,
    context,
    undefined,
    groups,
  );
  const asGrok = { ...source, label: `${source.project ? "project" : "global"}/hooks` };
  const nested = context.parseAs("grok", keeping(document, isGroup), asGrok);
  return [...flat, ...nested.map((hook) => ({ ...hook, imported: true }))];
}

function fileSources(context: DiscoveryContext): Source[] {
  const enterprise = context.systemPath(
    context.platform === "darwin" ? "/Library/Application Support/Cursor" : "/etc/cursor",
  );
  const projects = context.folders.filter(({ path }) => path !== context.home);
  return [
    { file: join(enterprise, "hooks.json"), scope: "managed", label: "cursor/enterprise", enforced: true },
    ...projects.map(
      ({ path }): Source => ({
        file: join(path, ".cursor", "hooks.json"),
        scope: "project",
        label: "cursor/project",
        project: path,
      }),
    ),
    { file: join(cursorHome(context), "hooks.json"), scope: "user", label: "cursor/user" },
  ];
}

function hooksOfSource(source: Source, context: DiscoveryContext): Declaration[] {
  const { files, gitRoot, start } = context;
  const document = files.document(source.file);
  const hooks = document ? hooksOfFile(document, source, context) : [];
  if (hooks.length === 0 || !source.project) return hooks;
  const link = [source.file, dirname(source.file)].find((path) => files.isLink(path));
  const why = `Cursor refuses a project file behind a symbolic link; put the real file at ${link}`;
  const message = `Cursor refuses a project file behind a symbolic link, so its hooks do not run. Put the real file at ${link}.`;
  if (link) context.report({ severity: "error", file: source.file, message });
  for (const hook of hooks) {
    if (link) hook.inactive = { state: "off", why };
    if (source.project === gitRoot && gitRoot !== start)
      hook.ignoredByAgent ??= "Cursor reads this file only when that very folder is open";
  }
  return hooks;
}

function pluginHooks(context: DiscoveryContext): Declaration[] {
  const folder = join(cursorHome(context), "plugins", "local");
  return context.files.names(folder).flatMap((name) => {
    const root = join(folder, name);
    const manifest = pluginManifest(root, [".cursor-plugin/plugin.json"], context.files);
    return pluginTables(root, manifest, context.files, true).flatMap(({ document, at }) => {
      const env = { CURSOR_PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root };
      const source: Source = {
        file: document.file,
        scope: "plugin",
        label: `cursor/plugin/${name}`,
        plugin: { name, root },
        env,
      };
      // A plugin's file may be in Claude's format. Its first entry tells.
      const [event = "", list] = Object.entries(asObject(valueAt(document.value, at)))[0] ?? [];
      if (!isGroup(asArray(list)[0]) || !/^[A-Z]/.test(event)) return parseCursorHooks(document, source, context, at);
      return context.parseAs("claude", document, source, at).map((hook) => ({ ...hook, imported: true }));
    });
  });
}

export function discoverCursor(context: DiscoveryContext): Discovery {
  return {
    hooks: [...fileSources(context).flatMap((source) => hooksOfSource(source, context)), ...pluginHooks(context)],
  };
}
