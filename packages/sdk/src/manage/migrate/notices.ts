import {
  type Hook,
  type HookSet,
  lineOf,
  originalKey,
  type Problem,
  problemWith,
  type Uncarried,
} from "@crosshook/core";
import { count } from "@crosshook/core/adapter";
import type { Fate } from "./fates.ts";
import { placeholderKey, staying } from "./placeholders.ts";
import { besideFilesOf, holderOf, type Setting } from "./setting.ts";

function destinations({ project, set }: Setting) {
  const scopes = project ? (["project", "local"] as const) : (["user"] as const);
  return scopes.map((scope) => ({ scope, folder: project ?? set.place.home }));
}

/** Returns a test of whether a file is one of the source's in this scope. */
function sourceFileTest(setting: Setting): (file: string | undefined) => boolean {
  const { source, set, hooks } = setting;
  const isBeside = besideFilesOf(source, destinations(setting), set);
  const declaring = new Set<string | undefined>(hooks.map((hook) => hook.source.file));
  return (file) => declaring.has(file) || isBeside(file);
}

/** What is wrong in the source's files. An entry that cannot be read may be a guard. */
export function sourceProblems(fates: readonly Fate[], setting: Setting): Problem[] {
  const { set, source, options } = setting;
  const isSourceFile = sourceFileTest(setting);
  const carried = fates.filter(({ why }) => !why);
  const perFile = (pick: (fate: Fate) => string | false | undefined) => {
    const found = carried.flatMap((fate) => {
      const message = pick(fate);
      return message ? [[fate.hook.source.file + message, problemWith(fate.hook, message)] as const] : [];
    });
    return [...new Map(found.toReversed()).values()];
  };
  return [
    ...set.problems.filter(({ file, severity }) => severity === "error" && isSourceFile(file)),
    ...perFile(
      ({ hook: { ignoredByAgent: why } }) =>
        why && `${why}. Hooks that ${source.adapter.title} did not run will run now.`,
    ),
    ...perFile(
      ({ moves }) =>
        options.move && !moves && "crosshook does not cut hooks out of TOML. Remove the migrated ones by hand.",
    ),
  ];
}

/** What guards under the source's agent and is not among the hooks of its own files. */
export function uncarried(setting: Setting): Uncarried[] {
  const { source, target, set, project } = setting;
  const { format } = source.adapter;
  const bridge = `"crosshook install ${target.adapter.format}" runs them from where they are.`;
  const isSourceFile = sourceFileTest(setting);
  const describe = (hook: Hook) => {
    const { plugin, scope, file } = hook.source;
    if (holderOf(hook) !== format)
      return (
        hook.imported &&
        !hook.wrappedIn &&
        isSourceFile(file) &&
        `in another format, for which there is --from ${hook.format}.`
      );
    if (plugin) return `from the plugin ${plugin.name}, which a copy would not follow when it updates. ${bridge}`;
    return scope === "managed" && `from an administrator. ${bridge}`;
  };
  const groups = new Map<string, { first: Hook; what: string; amount: number }>();
  for (const hook of set.hooks.filter(({ source: { project: folder } }) => !folder || folder === project)) {
    const what = describe(hook);
    const group = what && (groups.get(hook.source.file + what) ?? { first: hook, what, amount: 0 });
    if (group) groups.set(hook.source.file + what, { ...group, amount: group.amount + 1 });
  }
  const files = destinations(setting).map((destination) => source.migrator.file(destination, set.context));
  return [
    ...[...groups.values()].map(({ first, what, amount }) => ({
      file: first.source.file,
      line: lineOf(first),
      message: `${count(amount, "hook")} ${what}`,
    })),
    ...(source.installer.notHooks?.(set.context) ?? []).flatMap(({ file, line, message }) =>
      file && files.includes(file) ? { file, line, message } : [],
    ),
    ...destinations(setting).flatMap((destination) => source.migrator.uncarried?.(destination, set.context) ?? []),
  ];
}

/** For each hook that the target's own import would run again, by its key, what to do about it. */
export function runTwice(fates: readonly Fate[], after: HookSet, setting: Setting): Map<string, string> {
  const { target, project, options } = setting;
  const { format, title } = target.adapter;
  const own = [...after.hooks, ...after.ownEntries].filter((entry) => entry.format === format);
  const isImported = target.installer.imports?.running(after.context, own);
  const twice = staying(fates, setting).filter((hook) => hook.format !== format && isImported?.(hook));
  return new Map(
    twice.map((hook) => {
      const couldSilence =
        project && !options.exclusive && hook.source.scope !== "local" && placeholderKey(hook, target, setting);
      return [
        originalKey(hook),
        `${title} also imports the original, so it runs twice. Use --move${couldSilence ? " or --exclusive" : ""}.`,
      ];
    }),
  );
}
