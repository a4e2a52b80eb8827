import { basename, join } from "node:path";
import type { Discovery, DiscoveryContext, Document, Files, Source } from "../adapter.ts";
import { parseGrokHooks } from "./entries.ts";
import { importsOff } from "./imports.ts";
import { customPaths, grokHome } from "./paths.ts";
import { pluginHooks } from "./plugins.ts";

function configLayers(context: DiscoveryContext): Source[] {
  const home = grokHome(context);
  const system = context.systemPath("/etc/grok");
  // Only Grok can verify the signature. Taking it on trust errs toward running the organisation's guards.
  const signed = context.files.kind(join(home, "managed_config.sig.json")) === "file";
  return [
    { file: join(system, "requirements.toml"), scope: "managed", label: "requirements/system", enforced: true },
    {
      file: join(home, "requirements.toml"),
      scope: "managed",
      label: `requirements/${signed ? "signed" : "user"}`,
      enforced: signed,
    },
    { file: join(home, "config.toml"), scope: "user", label: "user" },
    { file: join(home, "managed_config.toml"), scope: "managed", label: "managed" },
    { file: join(system, "managed_config.toml"), scope: "managed", label: "system_managed", enforced: true },
  ];
}

export function configDocuments(context: DiscoveryContext): Document[] {
  return configLayers(context).flatMap(({ file }) => context.files.document(file) ?? []);
}

/** The hook files that a path stands for: itself, or the visible JSON files directly inside it. */
export function hookFilesAt(path: string, files: Files): string[] {
  if (files.kind(path) === "file") return [path];
  const visible = files.names(path).filter((name) => name.endsWith(".json") && !name.startsWith("."));
  return visible.map((name) => join(path, name)).filter((file) => files.kind(file) !== "folder");
}

function jsonSources(context: DiscoveryContext): Source[] {
  const { files, folders } = context;
  const home = grokHome(context);
  const global = new Set([join(home, "hooks"), ...customPaths(context)].flatMap((path) => hookFilesAt(path, files)));
  const stem = (file: string) => basename(file, ".json");
  return [
    ...[...global].map((file): Source => ({ file, scope: "user", label: `global/${stem(file)}` })),
    ...folders.flatMap(({ path: project }) =>
      hookFilesAt(join(project, ".grok", "hooks"), files)
        .filter((file) => !global.has(file))
        .map((file): Source => ({ file, scope: "project", label: `project/${stem(file)}`, project })),
    ),
  ];
}

export function discoverGrok(context: DiscoveryContext): Discovery {
  const layerSources = configLayers(context);
  const documentsOf = (sources: readonly Source[]) => sources.flatMap(({ file }) => context.files.document(file) ?? []);
  const layers = configDocuments(context);
  const fromFiles = [...layerSources, ...jsonSources(context)].flatMap((source) => {
    const document = context.files.document(source.file);
    return document ? parseGrokHooks(document, source, context) : [];
  });
  const hooks = [...fromFiles, ...pluginHooks(layers, context)];
  // Anything but `false` turns it on, and no other layer can undo that.
  const pinned = documentsOf(layerSources.filter(({ scope }) => scope === "managed")).find(({ value }) =>
    [value.allow_managed_hooks_only, value.allowManagedHooksOnly].some((pin) => pin !== undefined && pin !== false),
  );
  return { hooks, managedOnly: pinned?.file, importsOff: importsOff(layers, context) };
}
