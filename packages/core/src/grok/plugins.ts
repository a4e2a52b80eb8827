import { basename, join, resolve } from "node:path";
import {
  asObject,
  asString,
  asStrings,
  type Declaration,
  type DiscoveryContext,
  type Document,
  isInside,
  type JsonPath,
  pluginManifest,
  pluginTables,
  type Source,
} from "../adapter.ts";
import { parseGrokHooks } from "./entries.ts";
import { grokHome } from "./paths.ts";

const MANIFESTS = ["plugin.json", ".grok-plugin/plugin.json", ".claude-plugin/plugin.json"];

interface Candidate {
  root: string;
  scope: "project" | "user" | "config";
  project?: string;
  /** The name that `grok plugin install` recorded. */
  name?: string;
}

/** Every folder that may be a plugin, the one that wins a name first. */
function candidates(paths: readonly string[], context: DiscoveryContext): Candidate[] {
  const { files, folders, home } = context;
  const within = (folder: string, rest: Omit<Candidate, "root">) =>
    files.names(folder).map((name) => ({ root: join(folder, name), ...rest }));
  const registry = files.document(join(grokHome(context), "installed-plugins", "registry.json"));
  const installed = Object.values(asObject(registry?.value.repos)).flatMap((repo) => {
    const { path, plugins } = asObject(repo);
    return Object.entries(asObject(plugins)).flatMap(([name, plugin]): Candidate[] =>
      typeof path === "string"
        ? [{ root: join(path, asString(asObject(plugin).subdir) ?? ""), scope: "user", name }]
        : [],
    );
  });
  const configured = paths.map((path): Candidate => {
    const root = resolve(
      context.start,
      path.replace(/^~(?=\/|$)/, () => home),
    );
    return { root, scope: "config", project: folders.find((folder) => isInside(folder.path, root))?.path };
  });
  const projects = folders.filter(({ path }) => path !== home);
  return [
    ...projects.flatMap(({ path }) =>
      [".grok", ".claude"].flatMap((agent) =>
        within(join(path, agent, "plugins"), { scope: "project", project: path }),
      ),
    ),
    ...[grokHome(context), join(home, ".claude")].flatMap((folder) =>
      within(join(folder, "plugins"), { scope: "user" }),
    ),
    ...installed,
    ...configured,
  ];
}

const listedIn = (layer: Document, key: string) => asStrings(asObject(layer.value.plugins)[key]);

function nameOf({ root, name }: Candidate, manifest: Document | undefined): string {
  return name ?? asString(manifest?.value.name) ?? basename(root);
}

/** The plugins that a layer enables and that no folder holds. */
export function missingPlugins(
  layers: readonly Document[],
  context: DiscoveryContext,
): { name: string; file: string; path: JsonPath }[] {
  if (layers.every((layer) => listedIn(layer, "enabled").length === 0)) return [];
  const present = candidates(
    layers.flatMap((layer) => listedIn(layer, "paths")),
    context,
  )
    .filter(({ root }) => context.files.kind(root))
    .map((candidate) => nameOf(candidate, pluginManifest(candidate.root, MANIFESTS, context.files)));
  return layers.flatMap((layer) =>
    listedIn(layer, "enabled")
      .filter((name) => !present.includes(basename(name)))
      .map((name) => ({ name, file: layer.file, path: ["plugins", "enabled"] })),
  );
}

/** The hooks of the plugins that one of the configuration layers enables. */
export function pluginHooks(layers: readonly Document[], context: DiscoveryContext): Declaration[] {
  const listed = (key: string) => layers.flatMap((layer) => listedIn(layer, key));
  const [enabled, disabled] = [listed("enabled"), listed("disabled")];
  if (enabled.length === 0) return [];
  const taken = new Set<string>();
  return candidates(listed("paths"), context).flatMap((candidate) => {
    const { root, scope, project } = candidate;
    const manifest = pluginManifest(root, MANIFESTS, context.files);
    const name = nameOf(candidate, manifest);
    if (taken.has(name) || !enabled.some((entry) => entry.split("/").at(-1) === name)) return [];
    const hash = process.getBuiltinModule("node:crypto").createHash("sha256").update(root).digest("hex").slice(0, 8);
    const id = `${scope}/${hash}/${name}`;
    const isIn = (list: readonly string[]) => list.includes(name) || list.includes(id);
    if (!isIn(enabled) || isIn(disabled)) return [];
    // An untrusted project's plugin must not displace the user's of the same name.
    if (!project || context.folders.some((folder) => folder.path === project && folder.trusted)) taken.add(name);
    const data = join(grokHome(context), "plugin-data", id);
    const env = { GROK_PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root, GROK_PLUGIN_DATA: data, CLAUDE_PLUGIN_DATA: data };
    return pluginTables(root, manifest, context.files, true).flatMap(({ document, at }) => {
      const label = `plugin/${name}/${basename(document.file, ".json")}`;
      const source: Source = {
        file: document.file,
        scope: "plugin",
        label,
        project,
        plugin: { name, root, data },
        env,
      };
      return parseGrokHooks(document, source, context, at);
    });
  });
}
