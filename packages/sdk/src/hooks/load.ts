import { basename, resolve } from "node:path";
import {
  type Adapter,
  type Declaration,
  type DiscoveryContext,
  disabledLines,
  discover,
  type Env,
  type Hook,
  type HookSet,
  type Lane,
  requireAdapters,
  type User,
  withStates,
} from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";
import { adapterNamed, builtInAdapters } from "../engine/adapters.ts";
import type { ExtraSource, HooksOptions, SourceKind } from "./options.ts";

/** A context in which the files of the other sources do not exist, so neither do their switches and variables. */
function confined(context: DiscoveryContext, sources: readonly SourceKind[]): DiscoveryContext {
  const { files } = context;
  const folders = sources.includes("project") ? context.folders : [];
  const open = folders.map(({ path }) => path).filter((path) => !isInside(path, context.home));
  function systemPath(path: string): string {
    if (!sources.includes("managed")) return `/dev/null${path}`;
    open.push(context.systemPath(path));
    return context.systemPath(path);
  }
  const shows = (path: string) => sources.includes("user") || open.some((folder) => isInside(folder, path));
  return {
    ...context,
    folders,
    systemPath,
    files: {
      ...files,
      text: (path) => (shows(path) ? files.text(path) : undefined),
      document: (path) => (shows(path) ? files.document(path) : undefined),
      names: (path) => (shows(path) ? files.names(path) : []),
    },
  };
}

function extraHooks(extra: ExtraSource, adapter: Adapter, context: DiscoveryContext): Declaration[] {
  const file = resolve("file" in extra ? extra.file : extra.plugin);
  const fail = (message: string) => {
    context.report({ severity: "error", file, message: `${message}, so its hooks do not run. Correct "extra".` });
    return [];
  };
  if (!context.files.kind(file)) return fail("This path does not exist");
  if ("plugin" in extra)
    return (
      adapter.embedding?.plugin?.(file, context) ?? fail(`A ${adapter.title} plugin cannot be named by its folder`)
    );
  const document = context.files.document(file);
  const label = `extra/${basename(file).replace(/\.\w+$/, "")}`;
  return document ? adapter.parse(document, { file, scope: "user", label }, context) : [];
}

export interface LoadOptions extends HooksOptions {
  cwd: string;
  /** `env` was not given beside `home`, so what moves user files in it would give every home the same ones. */
  inheritsEnv?: boolean;
}

/** An environment without the variables that move a format's user files out of the home folder. */
function staysHome(env: Env, adapters: readonly Adapter[]): Env {
  const moves = new Set(adapters.map(({ embedding }) => embedding?.homeVariable));
  return Object.fromEntries(Object.entries(env).filter(([name]) => !moves.has(name)));
}

/** A home that the host chooses is also the hooks' `HOME`, and no variable of the host's own process leads out of it. */
export function userIn({ home: given, env, inheritsEnv }: LoadOptions, adapters: readonly Adapter[]): Partial<User> {
  if (given === undefined) return { env };
  const home = resolve(given);
  return { home, env: { ...(env && !inheritsEnv ? env : staysHome(env ?? process.env, adapters)), HOME: home } };
}

/** The host's word on a folder. Only `true` trusts it. */
export function trusts(trust: HooksOptions["trust"], folder: string, stored: () => boolean): boolean {
  const answer: unknown = typeof trust === "function" ? trust(folder, stored) : (trust ?? stored());
  if (answer instanceof Promise) {
    answer.catch(() => {});
    throw new TypeError('The function "trust" returned a promise. Await the decision first, and pass the boolean.');
  }
  return answer === true;
}

/** Reads the hook files that apply in a folder. */
export function load(options: LoadOptions): HookSet {
  const { adapters = builtInAdapters, sources, extra = [], cwd, trust } = options;
  requireAdapters(adapters);
  for (const { format } of extra) adapterNamed(format, adapters);
  const chosen = adapters.map(
    (adapter): Adapter => ({
      ...adapter,
      discover(context) {
        const found = adapter.discover(sources ? confined(context, sources) : context);
        const more = extra.flatMap((each) =>
          each.format === adapter.format ? extraHooks(each, adapter, context) : [],
        );
        // No agent knows of the extra ones, so none runs them as its own.
        return { ...found, hooks: [...found.hooks, ...more.map((hook) => ({ ...hook, imported: true }))] };
      },
    }),
  );
  const set = discover({
    ...options,
    ...userIn(options, adapters),
    adapters: chosen,
    roots: [cwd],
    // Only the first format's agent has a say in which others load.
    importsOf: adapters[0]?.format,
    trust: (folder, stored) => trusts(trust, folder, stored),
    // The host's user may not have the crosshook command.
    howToTrust: options.howToTrust ?? "trust the folder in this agent to run its hooks",
  });
  if (sources?.includes("project") === false || set.context.files.kind(cwd) === "folder") return set;
  const message = 'There is no such folder, so its hooks do not run. Correct "cwd".';
  return { ...set, problems: [...set.problems, { severity: "error", file: cwd, message }] };
}

/** The lanes of a set, with more hooks added and with the host's choice of which are on. */
export function lanesOf(set: HookSet, added: readonly Declaration[], chosen: ReadonlyMap<string, boolean>): Lane[] {
  if (added.length === 0 && chosen.size === 0) return [...set.lanes];
  const disabled = new Set(set.switches.disabled);
  for (const line of set.hooks.filter(({ id }) => chosen.get(id)).flatMap(disabledLines)) disabled.delete(line);
  const switches = { ...set.switches, disabled };
  return set.lanes.map((lane) => {
    // States are worked out afresh, since one hook's state decides whether its copy runs.
    const settle = (hooks: readonly Declaration[]) =>
      withStates(
        hooks.map((hook) => ({ ...hook, why: undefined })),
        lane,
        set.place,
        switches,
      );
    const all = settle([...lane.hooks, ...added.filter(({ format }) => format === lane.format)]);
    const off = { state: "disabled", why: "the host has disabled it" } as const;
    // A migrated hook and its entries go together.
    const familyOf = (hook: Hook) => hook.sharedLines?.[0] ?? hook.id;
    const unwanted = new Set(all.filter(({ id }) => chosen.get(id) === false).map(familyOf));
    const hooks = all.map((hook) =>
      unwanted.has(familyOf(hook)) && !hook.source.enforced ? { ...hook, inactive: off } : hook,
    );
    return { ...lane, hooks: settle(hooks) };
  });
}
