import { join } from "node:path";
import {
  asArray,
  asObject,
  asString,
  type Declaration,
  type DiscoveryContext,
  type Document,
  pluginManifest,
  pluginTables,
  type Source,
} from "@crosshook/core/adapter";
import { parseClaudeHooks } from "./entries.ts";
import { claudeHome, type SettingsFile } from "./settings.ts";

/** The enabled plugins, each with the file that enables it. An untrusted project's are listed, but change nothing. */
export function enabledPlugins(files: readonly SettingsFile[]): Map<string, SettingsFile> {
  const enabled = new Map<string, SettingsFile>();
  for (const file of files) {
    for (const [id, on] of Object.entries(asObject(file.document.value.enabledPlugins))) {
      const isWeaker = !file.source.enforced && enabled.get(id)?.counts;
      if (on && !isWeaker) enabled.set(id, file);
      else if (on === false && file.counts) enabled.delete(id);
    }
  }
  return enabled;
}

/** The folder of an installed plugin. A copy that was installed for this project comes before the user's. */
export function installPath(id: string, context: DiscoveryContext): string | undefined {
  const registry = context.files.document(join(claudeHome(context), "plugins", "installed_plugins.json"));
  const record = asObject(registry?.value.plugins)[id];
  const copies = (Array.isArray(record) ? asArray(record) : [record]).map(asObject);
  const forProject = copies.find(({ projectPath }) => context.folders.some(({ path }) => path === projectPath));
  return asString((forProject ?? copies.find(({ projectPath }) => !projectPath) ?? copies[0])?.installPath);
}

export const optionVariable = (key: string): string => `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, "_").toUpperCase()}`;

function optionsOf(id: string, manifest: Document | undefined, files: readonly SettingsFile[]): Record<string, string> {
  const defaults = Object.entries(asObject(manifest?.value.userConfig)).map(
    ([key, option]) => [key, asObject(option).default] as const,
  );
  const chosen = files.flatMap(({ document, counts }) =>
    counts ? Object.entries(asObject(asObject(asObject(document.value.pluginConfigs)[id]).options)) : [],
  );
  const set = [...defaults, ...chosen].filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([key, value]) => [optionVariable(key), asString(value) ?? JSON.stringify(value)]));
}

/** The hooks of the plugin in a folder. Its trust and rank are those of the file that enables it. */
export function hooksOfPlugin(
  id: string,
  root: string,
  { project, enforced }: Pick<Source, "project" | "enforced">,
  files: readonly SettingsFile[],
  context: DiscoveryContext,
): Declaration[] {
  const manifest = pluginManifest(root, [".claude-plugin/plugin.json"], context.files);
  const data = join(claudeHome(context), "plugins", "data", id.replace(/[^\w-]/g, "-"));
  const env = { ...optionsOf(id, manifest, files), CLAUDE_PLUGIN_ROOT: root, CLAUDE_PLUGIN_DATA: data };
  const plugin = { name: id, root, data };
  return pluginTables(root, manifest, context.files, false).flatMap(({ document, at }) => {
    const label = `claude/plugin/${id}`;
    const source: Source = { file: document.file, scope: "plugin", label, project, enforced, plugin, env };
    return parseClaudeHooks(document, source, context, at);
  });
}

export function pluginHooks(files: readonly SettingsFile[], context: DiscoveryContext): Declaration[] {
  return [...enabledPlugins(files)].flatMap(([id, { source }]) => {
    const root = installPath(id, context);
    return root ? hooksOfPlugin(id, root, source, files, context) : [];
  });
}
