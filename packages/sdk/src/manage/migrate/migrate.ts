import {
  CrosshookError,
  discover,
  type Hook,
  originalKey,
  type Problem,
  problemWith,
  type Uncarried,
} from "@crosshook/core";
import { count, setsOf } from "@crosshook/core/adapter";
import { describeHook, type HookRow } from "../describe.ts";
import { applyChange, type FileChange } from "../edits/changes.ts";
import { asIfChanged } from "../edits/preview.ts";
import { sparingWrites } from "../sparing.ts";
import { changesFor, movedAway } from "./changes.ts";
import { wasExclusive } from "./exclusive.ts";
import { type Fate, fatesOf } from "./fates.ts";
import { runTwice, sourceProblems, uncarried } from "./notices.ts";
import { obstacles } from "./obstacles.ts";
import { holderOf, type MigrateOptions, type Setting, settingOf } from "./setting.ts";
import { type Comparison, verifyAll } from "./verify.ts";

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

function notesFor(fates: readonly Fate[], changed: boolean, setting: Setting): string[] {
  const { target, project, elsewhere } = setting;
  const extras = [...new Set(fates.flatMap((fate) => fate.extras))];
  return [
    ...(extras.length > 0 ? [`Under ${target.adapter.title} some of these hooks cannot ${extras.join(", or ")}.`] : []),
    ...(project && fates.some(({ route }) => route)
      ? ["The entries need crosshook in the project's node_modules or on PATH, for everyone who uses them."]
      : []),
    ...((changed && target.installer.notes?.("install", project ? "project" : "user")) || []),
    ...setsOf(movedAway(setting), holderOf).map(
      (hooks) =>
        `${count(hooks.length, "hook")} moved to ${hooks[0].source.file}. For those, use --from ${holderOf(hooks[0])}.`,
    ),
    ...elsewhere.map(({ project: folder, hooks }) => {
      const how = folder ? (project ? "run this there" : "add --scope project") : "add --scope user";
      return `${folder ?? "The user scope"} has ${count(hooks, "more hook")}. For those, ${how}.`;
    }),
  ];
}

function assertTrusted({ project, trusted }: Setting): void {
  if (!trusted)
    throw new CrosshookError(
      `--verify runs this project's hooks, and ${project} is not trusted. Read them, run "crosshook trust", then try again.`,
    );
}

const ORPHAN =
  "The source no longer has this hook, but its file is empty, gone, broken or moved out of, so the entry stays. If you do not want it, delete it.";

async function planOf(setting: Setting) {
  const fates = await fatesOf(setting);
  const changes = changesFor(fates, setting);
  const after = discover({ ...setting.where, files: asIfChanged([...changes.target, ...changes.source]) });
  const problems = [
    ...sourceProblems(fates, setting),
    ...obstacles(fates, after, setting),
    ...distinct(changes.orphans).map((hook) => problemWith(hook, ORPHAN)),
  ];
  return { fates, changes, after, problems, twice: runTwice(fates, after, setting) };
}

/** The changes that lead from the result of `done` to that of `wanted`. Both start from the same files. */
function onward(done: readonly FileChange[], wanted: readonly FileChange[]): FileChange[] {
  const steps = new Map(done.map(({ file, before, after }) => [file, { file, before: after, after: before }]));
  for (const change of wanted) steps.set(change.file, { ...(steps.get(change.file) ?? change), after: change.after });
  return [...steps.values()];
}

/** Writes one agent's hooks into another agent's own file, and accounts for each of them. */
export function migrate(options: MigrateOptions): Promise<MigrationReport> {
  return sparingWrites(options, [options.from, options.to], (each) =>
    // Verifying runs hooks, so the rehearsal leaves it out.
    carryOver(each.dryRun && !options.dryRun ? { ...each, verify: undefined } : each),
  );
}

async function carryOver(options: MigrateOptions): Promise<MigrationReport> {
  const { dryRun, verify, move } = options;
  const found = await settingOf(options);
  const setting = { ...found, options: { ...options, exclusive: options.exclusive ?? wasExclusive(found) } };
  if (verify) assertTrusted(setting);
  const apply = (changes: readonly FileChange[]) => dryRun || changes.forEach(applyChange);
  const wanted = await planOf(setting);
  // Hooks are tried as copies, which is what they remain if that fails or is interrupted.
  const trial = verify && move ? await planOf({ ...setting, options: { ...setting.options, move: false } }) : wanted;

  // The target comes first, so that at no moment is a hook in neither place.
  apply(trial.changes.target);
  const verified = verify && (await verifyAll(trial.fates, trial.after, setting));
  const differs = [...(verified?.values() ?? [])].flat().some(({ result }) => result === "different");
  const { fates, changes, problems, twice } = differs ? trial : wanted;
  if (differs && move)
    problems.push({ severity: "error", message: "Some outcomes differ, so nothing was taken out of the source." });
  apply([...onward(trial.changes.target, changes.target), ...changes.source]);

  const hooks = fates.map((fate): MigratedHook => {
    const { hook, why, losses, file, entries, guard } = fate;
    return {
      ...describeHook(hook),
      status: why ? "left-behind" : losses.length > 0 ? "degraded" : "exact",
      reasons: why ? [why] : losses,
      guard,
      to: file ? { file, events: entries.map(({ event }) => event) } : undefined,
      twice: twice.get(fate.key),
      verified: verified?.get(fate.key),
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
    changes: [...changes.target, ...changes.source],
    problems,
    notes: notesFor(fates, changes.target.length > 0, setting),
  };
}
