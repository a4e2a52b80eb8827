import { dirname, join, relative, resolve } from "node:path";
import {
  type DiscoveryContext,
  type Document,
  type Place,
  type ProjectFolder,
  type Source,
  valueAt,
} from "@crosshook/core/adapter";

/** One level of Codex's configuration: a `config.toml`, and the `hooks.json` beside it. */
export interface Layer {
  folder: string;
  source: Omit<Source, "file">;
  config?: Document;
  /** Its switches count, as those of an untrusted project do not. */
  counts: boolean;
}

export function codexHome({ home, env }: Pick<Place, "home" | "env">): string {
  return env.CODEX_HOME ? resolve(env.CODEX_HOME) : join(home, ".codex");
}

export function userConfig(context: DiscoveryContext): Document | undefined {
  return context.files.document(join(codexHome(context), "config.toml"));
}

export function requirements(context: DiscoveryContext): Document | undefined {
  return context.files.document(context.systemPath("/etc/codex/requirements.toml"));
}

/** Each folder from the repository's root down to where the session started, with the project that vouches for it. */
function projectFolders({ folders, start, gitRoot }: Place): [string, ProjectFolder][] {
  const [root, inner] = [gitRoot, start].map((path) => folders.find((folder) => folder.path === path));
  const found = folders.map((folder): [string, ProjectFolder] => [folder.path, folder]);
  if (!root || !inner || root === inner) return found;
  // A folder between the two is trusted only if both are.
  const owner = root.trusted && !inner.trusted ? inner : root;
  for (let path = dirname(start); path.length > root.path.length; path = dirname(path))
    found.splice(folders.indexOf(root) + 1, 0, [path, owner]);
  return found;
}

/** The layers that exist, lowest first. */
export function layersOf(context: DiscoveryContext): Layer[] {
  const { files, gitRoot } = context;
  const system = { scope: "managed", label: "codex/system", enforced: true } as const;
  const all: Layer[] = [
    { folder: context.systemPath("/etc/codex"), source: system, counts: true },
    { folder: codexHome(context), source: { scope: "user", label: "codex/user" }, counts: true },
    ...projectFolders(context).map(([path, owner]): Layer => {
      const label = join("codex/project", gitRoot && path.startsWith(`${gitRoot}/`) ? relative(gitRoot, path) : "");
      const source = { scope: "project", label, project: owner.path } as const;
      return { folder: join(path, ".codex"), source, counts: owner.trusted };
    }),
  ];
  return all
    .filter(({ folder }, index) => all.findIndex((layer) => layer.folder === folder) === index && files.kind(folder))
    .map((layer) => ({ ...layer, config: files.document(join(layer.folder, "config.toml")) }));
}

/** The file that turns the hooks feature off, unless a higher one turns it on again. */
export function switchedOffBy(layers: readonly Layer[], context: DiscoveryContext): string | undefined {
  const setting = (document?: Document) => valueAt(document?.value, ["features", "hooks"]);
  const documents = [...layers.filter(({ counts }) => counts).map(({ config }) => config), requirements(context)];
  const decisive = documents.findLast((document) => typeof setting(document) === "boolean");
  return setting(decisive) === false ? decisive?.file : undefined;
}
