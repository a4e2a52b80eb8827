import {
  CrosshookError,
  discover,
  type Hook,
  type HookSet,
  originalKey,
  type Problem,
  problemWith,
  type Uncarried,
} from "@crosshook/core";
import { count } from "@crosshook/core/adapter";
import { describeHook, type HookRow } from "../describe.ts";
import { applyChange, type FileChange } from "../edits/changes.ts";
import { asIfChanged } from "../edits/preview.ts";
import { sparingWrites } from "../sparing.ts";
import { changesFor } from "./changes.ts";
import { type Fate, fatesOf } from "./fates.ts";
import { runTwice, sourceProblems, uncarried } from "./notices.ts";
import { holderOf, type MigrateOptions, type Setting, settingOf } from "./setting.ts";
import { type Comparison, verifier } from "./verify.ts";

export interface MigratedHook extends HookRow {
  status: "exact" | "degraded" | "left-behind";
  /** How it is degraded, or why it is left behind, each as a clause. */
  reasons: readonly string[];
  /** Whether it can keep something from happening under its own agent. */
  guard: boolean;
  /** The target's file that holds it, and the events under which this migration puts it there. */
  to?: { file: string; events: readonly string[] };
  /** That the target's own import runs it again, and what to do about that. */
  twice?: string;
  verified?: readonly Comparison[];
}

export interface MigrationReport {
  from: string;
  to: string;
  scope: "user" | "project";
  /** No guard is left behind, no file of the source has an error, and nothing that was verified differs. */
  ok: boolean;
  hooks: MigratedHook[];
  /** Entries of earlier runs that went, because the source no longer has their hook. */
  removed: HookRow[];
  uncarried: Uncarried[];
  /** Only the files that change, or would. */
  changes: FileChange[];
  problems: Problem[];
  notes: string[];
}

const distinct = (hooks: readonly Hook[]) => [...new Map(hooks.map((hook) => [originalKey(hook), hook])).values()];

/** Throws if a switch keeps the target from running what is written, and warns of what only the user can lift. */
function obstacles(fates: readonly Fate[], after: HookSet, { target }: Setting): Problem[] {
  const keys = new Set(fates.flatMap(({ key, why }) => (why ? [] : key)));
  const { format, title } = target.adapter;
  const arrived = after.hooks.filter((hook) => holderOf(hook) === format && keys.has(originalKey(hook)));
  const off = arrived.find(({ state }) => state === "off");
  if (off)
    throw new CrosshookError(`Nothing was migrated, as ${title} would not run it: ${off.why}. Change that first.`);
  const ignored = new Map(
    arrived.flatMap((hook) => (hook.ignoredByAgent ? [[hook.ignoredByAgent, hook] as const] : [])),
  );
  return [...ignored].map(([why, hook]) => problemWith(hook, `${why}.`));
}

function notesFor(fates: readonly Fate[], changed: boolean, { target, project, elsewhere }: Setting): string[] {
  const extras = [...new Set(fates.flatMap((fate) => fate.extras))];
  const other = project ? "user" : "project";
  return [
    ...(extras.length > 0 ? [`Under ${target.adapter.title} some of these hooks cannot ${extras.join(", or ")}.`] : []),
    ...(project && fates.some(({ route }) => route)
      ? ["The entries need crosshook in the project's node_modules or on PATH, for everyone who uses them."]
      : []),
    ...((changed && target.installer.notes?.("install", project ? "project" : "user")) || []),
    ...(elsewhere > 0
      ? [`The ${other} scope has ${count(elsewhere, "more hook")}. For those, add --scope ${other}.`]
      : []),
  ];
}

function assertTrusted({ project, where }: Setting): void {
  if (project && !discover({ ...where, adapters: [], trust: undefined }).place.folders.at(-1)?.trusted)
    throw new CrosshookError(
      `--verify runs this project's hooks, and ${project} is not trusted. Read them, run "crosshook trust", then try again.`,
    );
}

/** Writes one agent's hooks into another agent's own file, and accounts for each of them. */
export function migrate(options: MigrateOptions): Promise<MigrationReport> {
  return sparingWrites(options, [options.from, options.to], (each) =>
    // Verifying runs hooks, so the rehearsal leaves it out.
    carryOver(each.dryRun && !options.dryRun ? { ...each, verify: undefined } : each),
  );
}

async function carryOver(options: MigrateOptions): Promise<MigrationReport> {
  const { dryRun, verify } = options;
  const setting = await settingOf(options);
  if (verify) assertTrusted(setting);
  const fates = await fatesOf(setting);
  const changes = changesFor(fates, setting);
  const after = discover({ ...setting.where, files: asIfChanged(changes.target) });
  const stays = `The source no longer has this hook, but its file is empty, gone or broken, so the entry stays. If you do not want it, delete it.`;
  const problems = [
    ...setting.set.problems.flatMap((problem) => (problem.adapter ? { ...problem, severity: "warning" as const } : [])),
    ...sourceProblems(fates, setting),
    ...obstacles(fates, after, setting),
    ...distinct(changes.orphans).map((hook) => problemWith(hook, stays)),
  ];
  const twice = runTwice(fates, after, setting);

  // The target comes first, so that at no moment is a hook in neither place.
  if (!dryRun) changes.target.forEach(applyChange);
  const verified = new Map<Fate, Comparison[]>();
  if (verify) {
    const wrapped = fates.filter(({ route }) => route);
    verify.onStart?.(wrapped.length);
    const compare = verifier(after, setting);
    for (const fate of wrapped) verified.set(fate, await compare(fate));
  }
  const differs = [...verified.values()].flat().some(({ result }) => result === "different");
  if (differs && changes.source.length > 0)
    problems.push({ severity: "error", message: "Some outcomes differ, so nothing was taken out of the source." });
  const moved = differs ? [] : changes.source;
  if (!dryRun) moved.forEach(applyChange);

  const hooks = fates.map((fate): MigratedHook => {
    const { hook, why, losses, file, entries, guard } = fate;
    return {
      ...describeHook(hook),
      status: why ? "left-behind" : losses.length > 0 ? "degraded" : "exact",
      reasons: why ? [why] : losses,
      guard,
      to: file ? { file, events: entries.map(({ event }) => event) } : undefined,
      twice: twice.get(fate.key),
      verified: verified.get(fate),
    };
  });
  return {
    from: setting.source.adapter.format,
    to: setting.target.adapter.format,
    scope: setting.project ? "project" : "user",
    ok:
      !differs &&
      !fates.some(({ why, guard }) => why && guard) &&
      !problems.some(({ severity }) => severity === "error"),
    hooks,
    removed: distinct(changes.removed).map(describeHook),
    uncarried: uncarried(setting),
    changes: [...changes.target, ...moved],
    problems,
    notes: notesFor(fates, changes.target.length > 0, setting),
  };
}
