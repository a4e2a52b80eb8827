import { dirname } from "node:path";
import { CrosshookError, type Hook, type HookSet, originalKey, withStates } from "@crosshook/core";
import { lookUp, setsOf } from "@crosshook/core/adapter";
import { adapterNamed } from "../../engine/adapters.ts";
import type { Wanted } from "../install/entries.ts";
import { execEntries, originalFile, unwrappedEntry, wrappedOf } from "./entries.ts";
import { extrasLost, isGuard, lossesOf } from "./losses.ts";
import { type Pair, type Probe, probesFor } from "./probes.ts";
import { type Route, routeOf } from "./route.ts";
import { destinationOf, type Setting } from "./setting.ts";

/** Linux passes no longer argument, and a shell gets its whole line as one. */
const LONGEST_LINE = 120_000;

/** What becomes of one hook. */
export interface Fate {
  hook: Hook;
  /** Equal for the hook and for every entry that wraps it. */
  key: string;
  /** The places in the source that declare it: several, if it is wrapped under several events or stands there twice. */
  declarations: Hook[];
  guard: boolean;
  /** Why it is left behind. */
  why?: string;
  losses: string[];
  extras: string[];
  /** The target's file that is to hold it, and the items to put there. */
  file?: string;
  entries: Wanted[];
  /** Set when the entries wrap it. */
  route?: Route;
  /** It is to be taken out of the source. */
  moves: boolean;
}

interface Translation extends Pair {
  probes: readonly Probe[];
  losses(hook: Hook): readonly string[];
}

async function translationFrom(format: string, { options, target, set }: Setting): Promise<Translation> {
  const pair = { source: adapterNamed(format, options.adapters), target: target.adapter, place: set.place };
  const migrator = (await pair.source.manage?.())?.migrate;
  return { ...pair, probes: probesFor(pair, target.migrator), losses: (hook) => migrator?.losses?.(hook) ?? [] };
}

const handlersBySet = new WeakMap<HookSet, Set<string>>();
const handlerKey = (hook: Hook) => JSON.stringify([originalFile(hook), hook.event, hook.handler]);

/** Whether a copy's original still stands with another matcher or option, so that the copy is the older of the two. */
function hasSuccessor(hook: Hook, { set }: Setting): boolean {
  if (wrappedOf(hook)?.moved !== false) return false;
  if (!handlersBySet.has(set)) {
    const copied = new Set(set.hooks.filter(({ wrappedIn }) => wrappedIn).map(originalKey));
    const changed = set.hooks.filter((each) => !each.wrappedIn && !copied.has(originalKey(each)));
    handlersBySet.set(set, new Set(changed.map(handlerKey)));
  }
  return !!handlersBySet.get(set)?.has(handlerKey(hook));
}

/** Migrating back restores a hook to its own file, if that is one that the target reads in this scope. */
function homecoming(hook: Hook, file: string, setting: Setting): Partial<Fate> | undefined {
  if (hook.format !== setting.target.adapter.format) return undefined;
  const original = originalFile(hook);
  if (setting.originals.has(originalKey(hook)) || hasSuccessor(hook, setting)) return { file: original };
  const isBeside = hook.source.scope !== "local" && dirname(original) === dirname(file) && original.endsWith(".json");
  return original === file || isBeside ? { file: original, entries: [unwrappedEntry(hook, setting)] } : undefined;
}

function carry(hook: Hook, moves: boolean, translation: Translation, setting: Setting): Partial<Fate> {
  const { adapter, migrator } = setting.target;
  const bridge = `"crosshook install ${adapter.format}" runs it from where it is`;
  const file = migrator.file(destinationOf(hook, setting), setting.set.context);
  if (!file) return { why: `it is personal, and ${adapter.title} has no personal file in a project; ${bridge}` };
  const restored = homecoming(hook, file, setting);
  if (restored) return restored;
  const { type } = hook.handler;
  if (type !== "command" && type !== "http")
    return { why: `a hook of type ${type} needs the model or the servers of ${translation.source.title}` };
  const route = routeOf(hook, translation.probes, translation);
  if (route.entries.length === 0) {
    const isRaised = translation.probes.some(({ arrivals }) =>
      arrivals.some(({ views }) => views.some(({ event }) => event === hook.event)),
    );
    const lack = isRaised
      ? `nothing that the matcher ${JSON.stringify(hook.matcherText)} selects`
      : `no event like ${hook.event}`;
    return { why: `${adapter.title} has ${lack}` };
  }
  const entries = execEntries(hook, route, moves, setting);
  if (entries.some(({ entry }) => Buffer.byteLength(JSON.stringify(entry)) > LONGEST_LINE))
    return { why: "its command is too long to wrap; put it in a script" };
  const longestMs = Math.min(
    ...route.entries.map(({ event }) => lookUp(migrator.events ?? {}, event)?.longestMs ?? Infinity),
  );
  const losses = [
    ...lossesOf(hook, route, translation),
    ...translation.losses(hook),
    ...(hook.timeoutMs > longestMs ? [`${adapter.title} ends it after ${longestMs / 1000} seconds`] : []),
  ];
  return { file, entries, route, losses, extras: extrasLost(hook, route) };
}

/** The hooks that their agent would drop as copies of another in the same file's scope. One entry serves both. */
function copiesAmong(hooks: readonly Hook[], { source, set }: Setting): Set<Hook> {
  const copies = ["user", "project", "local"].flatMap((scope) => {
    const own = hooks.filter((hook) => !hook.wrappedIn && hook.source.scope === scope);
    const states = withStates(own, source.adapter, set.place, set.switches);
    return own.filter((_, index) => states[index]?.state === "duplicate");
  });
  return new Set(copies);
}

/** Decides for each hook of the source how it goes to the target, or why it does not. */
export async function fatesOf(setting: Setting): Promise<Fate[]> {
  const { hooks, target, set, project, options } = setting;
  const { fault } = target.installer.file(set.context, project);
  if (fault && hooks.length > 0) throw new CrosshookError(fault);
  const families = setsOf(hooks, originalKey);
  const firsts = families.map(([hook]) => hook);
  const copies = copiesAmong(firsts, setting);
  const running = new Set(
    set.hooks.filter(({ carriedBy }) => carriedBy?.includes(target.adapter.format)).map(originalKey),
  );
  const translations = new Map<string, Translation>();
  for (const format of new Set(firsts.map((hook) => hook.format)))
    translations.set(format, await translationFrom(format, setting));

  return families.map((declarations): Fate => {
    const [hook] = declarations;
    const key = originalKey(hook);
    const translation = translations.get(hook.format) as Translation;
    const base = { hook, key, declarations, losses: [], extras: [], entries: [], moves: false };
    if (hook.state === "off" || hook.state === "disabled") {
      const earlier = running.has(key)
        ? `; its entry from an earlier run stays, and runs under ${target.adapter.title}`
        : "";
      return { ...base, guard: false, why: `it is not running: ${hook.why}${earlier}` };
    }
    const moves = !!options.move && !hook.source.file.endsWith(".toml");
    const fate = {
      ...base,
      guard: isGuard(hook, translation.source, translation.probes),
      ...carry(hook, moves, translation, setting),
    };
    if (fate.why) return fate;
    return copies.has(hook) ? { ...fate, moves, entries: [], route: undefined } : { ...fate, moves };
  });
}
