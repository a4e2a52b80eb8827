import { dirname } from "node:path";
import {
  type Adapter,
  CrosshookError,
  type Destination,
  type DiscoverOptions,
  discover,
  type Env,
  type Hook,
  type HookSet,
  isAlwaysTrusted,
  type Migrator,
  originalKey,
  type Problem,
} from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";
import { adapterNamed } from "../../engine/adapters.ts";
import { repeats } from "../check/rules/files.ts";
import type { Agent } from "../install/agents.ts";

export interface MigrateOptions {
  adapters: readonly Adapter[];
  from: string;
  to: string;
  /** The default is `project` where the project has hooks of the source, and `user` elsewhere. */
  scope?: "user" | "project";
  /** Gate entries refuse while crosshook is missing, and a project gets placeholders. By default they stay as they are. */
  exclusive?: boolean;
  /** Takes the migrated hooks out of the source. */
  move?: boolean;
  /** Plans and reports, and writes nothing. */
  dryRun?: boolean;
  /** Runs each migrated hook both ways, and compares. `onStart` is told first how many hooks are about to run. */
  verify?: { onStart?(hooks: number): void; signal?: AbortSignal };
  cwd: string;
  /** The absolute paths of Node and of the command's entry file, which a user's entries name. */
  node: string;
  script: string;
  home?: string;
  env?: Env;
}

export interface Side extends Agent {
  migrator: Migrator;
}

/** All that a migration starts from. */
export interface Setting {
  options: MigrateOptions;
  source: Side;
  target: Side;
  /** Absent at user scope. */
  project?: string;
  /** Whether the hooks of this scope may run. `where` and `set` take that for granted. */
  trusted: boolean;
  where: DiscoverOptions;
  set: HookSet;
  /** The hooks of this scope that stand in the source's own files, wrapped ones included. */
  hooks: readonly Hook[];
  /** The keys of all hooks that stand unwrapped, in any file. */
  originals: ReadonlySet<string>;
  /** How many more the user has, and each other folder of the project. */
  elsewhere: readonly { project?: string; hooks: number }[];
}

/** The format of the file in which a hook stands, unless it is a guest there. */
export const holderOf = (hook: Hook): string => (hook.wrappedIn ?? hook).format;

/** The hooks of a set, with each entry of those that were migrated. */
export const everyEntry = ({ lanes }: HookSet): Hook[] => lanes.flatMap(({ hooks }) => hooks);

export function destinationOf({ source }: Pick<Hook, "source">, { set }: Setting): Destination {
  const scope = source.project ? (source.scope === "local" ? "local" : "project") : "user";
  return { scope, folder: source.project ?? set.place.home };
}

/** Returns a test of whether a file is in or below a folder in which an agent has its hook file for these places. */
export function besideFilesOf(
  { migrator }: Side,
  places: readonly Destination[],
  { context }: HookSet,
): (file: string | undefined) => boolean {
  const folders = places.flatMap((place) => migrator.file(place, context) ?? []).map(dirname);
  return (file) => !!file && folders.some((folder) => isInside(folder, file));
}

async function sideNamed(name: string, adapters: readonly Adapter[]): Promise<Side> {
  const adapter = adapterNamed(name, adapters);
  const { install: installer, migrate: migrator } = (await adapter.manage?.()) ?? {};
  if (installer && migrator) return { adapter, installer, migrator };
  throw new CrosshookError(`The ${adapter.format} adapter cannot migrate hooks. Use "crosshook install" instead.`);
}

/** A key that stands twice hides hooks from every parser, and they must not pass for deleted. */
function hiddenByRepeats(hooks: readonly Hook[]): Problem[] {
  const documents = new Set(hooks.flatMap(({ document }) => document ?? []));
  return [...documents]
    .flatMap(repeats)
    .map(({ severity, file, line, message }) => ({ severity, file, line, message }));
}

export async function settingOf(options: MigrateOptions): Promise<Setting> {
  const { adapters, cwd, home, env } = options;
  const [source, target] = [await sideNamed(options.from, adapters), await sideNamed(options.to, adapters)];
  const { format } = source.adapter;
  if (format === target.adapter.format) throw new CrosshookError("--from and --to name the same format. Name two.");
  // Nothing is run here. Only the project's own switches must not count against the user's hooks.
  const here = discover({ adapters, roots: [cwd], home, env, trust: () => false });
  const { start, gitRoot = start } = here.place;
  const isInFile = ({ source: { scope } }: Hook) => scope === "user" || scope === "project" || scope === "local";
  const hooksIn = (hooks: readonly Hook[], project: string | undefined) =>
    hooks.filter((hook) => isInFile(hook) && hook.source.project === project && holderOf(hook) === format);
  // Hooks that were moved out count too, as do guests in its files and a broken file, or the run would go on to the user's.
  const declares = (folder: string) => {
    const isSources = besideFilesOf(source, [{ scope: "project", folder }], here);
    const isOfSource = (hook: Hook) => [hook.format, holderOf(hook)].includes(format) || isSources(hook.source.file);
    return (
      here.hooks.some((hook) => hook.source.project === folder && isOfSource(hook)) ||
      here.problems.some(({ severity, file }) => severity === "error" && isSources(file))
    );
  };
  const declaring = [start, gitRoot].find((folder) => !isAlwaysTrusted(folder, here.place) && declares(folder));
  const { scope = declaring ? "project" : "user" } = options;
  const project = scope === "project" ? (declaring ?? gitRoot) : undefined;
  if (project && isAlwaysTrusted(project, here.place))
    throw new CrosshookError(`${project} is not a project. Go to the project's folder, or use --scope user.`);
  const where = { adapters, roots: [project ?? cwd], home, env, trust: (folder: string) => folder === project };
  const loaded = project ? discover(where) : here;
  const hooks = hooksIn(everyEntry(loaded), project);
  const set = { ...loaded, problems: [...loaded.problems, ...hiddenByRepeats(hooks)] };
  // Its hooks would look deleted, and the entries that stand for them would go.
  const failure = set.problems.find(({ adapter }) => adapter === format || adapter === target.adapter.format);
  if (failure) throw new CrosshookError(`Nothing was migrated. ${failure.message}`);
  const elsewhere = [...new Set([undefined, start, gitRoot])]
    .map((folder) => ({ project: folder, hooks: hooksIn(here.hooks, folder).length }))
    .filter((other) => other.project !== project && other.hooks > 0);
  const originals = new Set(set.hooks.flatMap((hook) => (hook.wrappedIn ? [] : originalKey(hook))));
  return {
    options,
    source,
    target,
    project,
    trusted: !project || !!discover({ ...where, adapters: [], trust: undefined }).place.folders.at(-1)?.trusted,
    where,
    set,
    hooks,
    originals,
    elsewhere,
  };
}
