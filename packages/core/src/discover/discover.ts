import { join } from "node:path";
import type { Adapter } from "../contract/adapter.ts";
import type { Discovery, DiscoveryContext, Files, Place } from "../contract/discovery.ts";
import type { Declaration, Hook, Problem } from "../contract/hook.ts";
import type { Env } from "../contract/json.ts";
import { disabledHooksFile, linesOf } from "../grok/paths.ts";
import type { Lane } from "../plan/lane.ts";
import { adapterFailure } from "../problem.ts";
import { requireAdapters } from "../registration.ts";
import { hookFiles } from "./files.ts";
import { isOwnEntry } from "./own-entries.ts";
import { placeOf } from "./place.ts";
import { type Switches, withStates } from "./states.ts";
import { trustReader, type User } from "./trust.ts";
import { unwrap, withoutFurtherEntries } from "./unwrap.ts";

export interface DiscoverOptions {
  /** In the order in which their answers merge. */
  adapters: readonly Adapter[];
  /** The folders in which the session started. */
  roots: readonly string[];
  home?: string;
  env?: Env;
  /** The format of the agent that runs the loop, when it is a real one. */
  host?: string;
  /** The format whose switches for importing other formats apply. */
  importsOf?: string;
  /** Takes the place of the trust store. It is also told what the store says. */
  trust?(folder: string, stored: () => boolean): boolean;
  /** The remedy for an untrusted project, where it is not the crosshook command. */
  howToTrust?: string;
  /** The folder that stands for `/` in the paths of managed files. */
  systemRoot?: string;
  /** Stands between the adapters and the disk, to show what a planned change would do. */
  files?(onDisk: Files): Files;
  /** For a caller that looks for one hook. */
  only?: DiscoveryContext["only"];
}

/** The hooks that apply in one place. */
export interface HookSet {
  place: Place;
  lanes: readonly Lane[];
  /** Every valid handler, whatever its state. A migrated hook is here once for a file; the lanes have each entry. */
  hooks: readonly Hook[];
  /** crosshook's own entries in agents' files. */
  ownEntries: readonly Declaration[];
  problems: readonly Problem[];
  switches: Switches;
  /** For reading further documents in the same place. */
  context: DiscoveryContext;
}

export function userOf({ home, env = process.env }: Partial<User>): User {
  return { home: home ?? (env.HOME || process.getBuiltinModule("node:os").homedir()), env };
}

/**
 * Loads the hooks of every format. It writes nothing, and a fault in a file or an adapter becomes a problem. It throws
 * only when it is given something that is no adapter of a contract that it runs.
 */
export function discover(options: DiscoverOptions): HookSet {
  const { adapters, systemRoot = "/" } = options;
  requireAdapters(adapters);
  const problems: Problem[] = [];
  const report = (problem: Problem) => void problems.push(problem);
  const onDisk = hookFiles(report);
  const files = options.files?.(onDisk) ?? onDisk;
  const user = userOf({ home: options.home, env: { ...(options.env ?? process.env) } });
  const stored = trustReader(user, files);
  const place = placeOf(
    options.roots,
    user,
    // A promise is truthy, whatever it comes to.
    (folder) => (options.trust?.(folder, () => stored(folder)) ?? stored(folder)) === true,
  );
  const context: DiscoveryContext = {
    ...place,
    platform: process.platform,
    host: options.host,
    only: options.only,
    files,
    report,
    systemPath: (path) => join(systemRoot, path),
    parseAs(format, document, source, at) {
      try {
        return adapters.find((adapter) => adapter.format === format)?.parse(document, source, context, at) ?? [];
      } catch (error) {
        report({ ...adapterFailure(format, error, "its hooks in this file do not run"), file: source.file });
        return [];
      }
    },
  };

  const found = adapters.map((adapter) => ({ adapter, ...discoverSafely(adapter, context) }));
  const switches: Switches = {
    disabled: new Set(linesOf(disabledHooksFile(user), files)),
    managedOnly: found.find(({ managedOnly }) => managedOnly)?.managedOnly,
    importsOff: found.find(({ adapter }) => adapter.format === options.importsOf)?.importsOff ?? {},
    howToTrust: options.howToTrust,
  };
  const declared = found.flatMap(({ hooks }) => hooks).flatMap((hook) => unwrap(hook, adapters, context));
  const ownEntries = new Set(declared.filter(isOwnEntry));
  const lanes = found.map(({ adapter, settings = {} }): Lane => {
    const { format, dialect } = adapter;
    const own = declared.filter((hook) => hook.format === format && !ownEntries.has(hook));
    return { format, dialect, settings, hooks: withStates(own, adapter, place, switches) };
  });
  return {
    place,
    lanes,
    hooks: withoutFurtherEntries(lanes.flatMap(({ hooks }) => hooks)),
    ownEntries: [...ownEntries],
    problems,
    switches,
    context,
  };
}

function discoverSafely(adapter: Adapter, context: DiscoveryContext): Discovery {
  try {
    const found = adapter.discover(context);
    if (!found?.hooks?.every((hook) => hook.source && hook.handler && hook.matcher))
      throw new Error('its "discover" returned no list of declarations');
    return found;
  } catch (error) {
    context.report(adapterFailure(adapter.format, error, `no ${adapter.title} hook runs`));
    return { hooks: [] };
  }
}
