import { join } from "node:path";
import {
  asObject,
  type Declaration,
  type DiscoveryContext,
  pluginManifest,
  pluginTables,
  type Source,
} from "@crosshook/core/adapter";
import { parseCodexHooks } from "./entries.ts";
import { codexHome, type Layer } from "./settings.ts";

const MANIFESTS = [".codex-plugin/plugin.json", ".claude-plugin/plugin.json"];
const PLUGIN_ID = /^([\w-][\w.-]*)@([\w-][\w.-]*)$/;

/** The plugins that are switched on, by `name@marketplace`, each with the lowest layer that says so. */
export function enabledPlugins(layers: readonly Layer[]): Map<string, Layer> {
  const enabled = new Map<string, Layer>();
  for (const layer of layers.filter(({ counts }) => counts)) {
    for (const [id, plugin] of Object.entries(asObject(layer.config?.value.plugins))) {
      if (asObject(plugin).enabled === false) enabled.delete(id);
      else if (!enabled.has(id)) enabled.set(id, layer);
    }
  }
  return enabled;
}

/** A local copy of a plugin outranks its releases, of which the newest counts. */
export function installPath(id: string, context: DiscoveryContext): string | undefined {
  const [, name, marketplace = ""] = PLUGIN_ID.exec(id) ?? [];
  if (!name) return undefined;
  const folder = join(codexHome(context), "plugins", "cache", marketplace, name);
  const versions = context.files
    .names(folder)
    .filter((version) => context.files.kind(join(folder, version)) === "folder");
  const sortable = (version: string) => version.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  const newest = versions.sort((a, b) => (sortable(a) < sortable(b) ? -1 : 1)).at(-1);
  return newest && join(folder, versions.includes("local") ? "local" : newest);
}

export function pluginHooks(layers: readonly Layer[], context: DiscoveryContext): Declaration[] {
  const { files } = context;
  return [...enabledPlugins(layers)].flatMap(([name, layer]) => {
    const root = installPath(name, context);
    if (!root) return [];
    const data = join(codexHome(context), "plugins", "data", name.replace("@", "-"));
    const source: Omit<Source, "file"> = {
      scope: "plugin",
      label: `codex/plugin/${name}`,
      project: layer.source.project,
      plugin: { name, root, data },
      env: { PLUGIN_ROOT: root, PLUGIN_DATA: data, CLAUDE_PLUGIN_ROOT: root, CLAUDE_PLUGIN_DATA: data },
    };
    return pluginTables(root, pluginManifest(root, MANIFESTS, files), files, true).flatMap(({ document, at }) =>
      parseCodexHooks(document, { ...source, file: document.file }, context, at),
    );
  });
}
