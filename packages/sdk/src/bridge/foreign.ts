import {
  type Adapter,
  bridgedHost,
  type Declaration,
  type DiscoverOptions,
  discover,
  type Hook,
  type HookEvent,
  type HookSet,
  placeOf,
  realFolder,
  userOf,
} from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";
import { hostNameOf, isForeignTo, type Selection } from "./call.ts";

export interface ForeignOptions extends Pick<DiscoverOptions, "adapters" | "env" | "systemRoot"> {
  host: Adapter;
  /** The folder that holds the entry, if it is a project's. */
  project?: string;
}

/** The bridge's entries that the host loads: the user's, or those of one project folder. */
function entriesIn({ ownEntries, switches }: HookSet, host: Adapter, project: string | undefined): Declaration[] {
  const isLoaded = (entry: Declaration) =>
    !isForeignTo(host, entry) && !entry.inactive && !entry.ignoredByAgent && !switches.disabled.has(entry.name);
  return ownEntries.filter(
    (entry) => entry.source.project === project && isLoaded(entry) && bridgedHost(entry) === host.format,
  );
}

const coversEvent = (entries: readonly Declaration[], name: string) =>
  entries.some((entry) => entry.event === name && entry.matcher.kind === "all");

/** Loads every format, with implied trust in the entry's project. Also tells whether a user entry would run that. */
function load({ host, project, ...options }: ForeignOptions, roots: readonly string[]) {
  // The host speaks for the faults of its own entries.
  const quietHost: Adapter = { ...host, discover: (context) => host.discover({ ...context, report() {} }) };
  const adapters = options.adapters.map((adapter) => (adapter.format === host.format ? quietHost : adapter));
  const inSession =
    !project || placeOf(roots, userOf(options), () => false).folders.some(({ path }) => path === project);
  let reachedByUser = false;
  const loaded = discover({
    ...options,
    adapters,
    roots: inSession ? roots : [...roots, project],
    host: host.format,
    trust(folder, stored) {
      if (folder === project) reachedByUser = inSession && stored();
      return folder === project || stored();
    },
  });
  return { loaded, reachedByUser };
}

/** Picks the hooks that `crosshook run` answers for: all foreign ones, or those of the entry's project. */
export function foreignHooks(options: ForeignOptions, roots: readonly string[], event?: HookEvent): Selection {
  const { host } = options;
  const project = options.project === undefined ? undefined : realFolder(options.project);
  const { loaded, reachedByUser } = load({ ...options, project }, roots);
  const { place } = loaded;
  const name = event && hostNameOf(event);
  if (project && name && reachedByUser && coversEvent(entriesIn(loaded, host, undefined), name))
    return { lanes: [], place };

  // An untrusted folder with an entry of its own has its hooks run by that, so there is nothing to report.
  const selfServed = place.folders
    .filter(({ path, trusted }) => !trusted && !host.host.sharesTrust && entriesIn(loaded, host, path).length > 0)
    .map(({ path }) => path);
  function pick(hook: Hook): Hook | [] {
    const folder = hook.source.project;
    if (!isForeignTo(host, hook)) return hook;
    if (!project) return folder && selfServed.includes(folder) ? [] : hook;
    if (folder !== project) return [];
    // The hook that it is a copy of may be one that this entry does not run. Planning drops the remaining copies.
    return hook.state === "duplicate" ? { ...hook, state: "active", why: undefined } : hook;
  }
  const concerns = (file = "") =>
    project ? isInside(project, file) : !place.folders.some(({ path, trusted }) => !trusted && isInside(path, file));
  const siblings = entriesIn(loaded, host, project);
  return {
    place,
    lanes: loaded.lanes.map((lane) => ({ ...lane, hooks: lane.hooks.flatMap(pick) })),
    problems: loaded.problems.filter(({ severity, file }) => severity === "error" && (!file || concerns(file))),
    hostRunsItsOwn: true,
    // `install` registers every event, so only an entry that is in sight without its sibling is in doubt.
    hears: (other) => coversEvent(siblings, other) || !siblings.some((entry) => entry.event === name),
  };
}
