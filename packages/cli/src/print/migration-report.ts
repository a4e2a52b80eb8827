import { count } from "@crosshook/core/adapter";
import { diffOf, type HookRow, type MigratedHook, type MigrationReport } from "@crosshook/sdk/manage";
import { conditionLabel } from "./hooks.ts";
import { problemLines } from "./problems.ts";
import { columns, indent, oneLine, paint, type Style, shortPath } from "./terminal.ts";

const STATUSES: Readonly<Record<MigratedHook["status"], [string, Style]>> = {
  exact: ["exact", "green"],
  degraded: ["degraded", "yellow"],
  "left-behind": ["left behind", "red"],
};

const placeOf = ({ file, line }: { file: string; line?: number }) => `${shortPath(file)}${line ? `:${line}` : ""}`;

const cellsOf = (hook: HookRow) => [
  placeOf(hook),
  oneLine(hook.matcher ? `${hook.event} ${hook.matcher}` : hook.event, 40),
  oneLine(hook.target, 60) + (hook.condition ? `  (${conditionLabel(hook.condition, 40)})` : ""),
];

function verifiedLines({ verified }: MigratedHook): string[] {
  if (!verified) return [];
  if (verified.length === 0)
    return [
      'not verified: it selects no sample event. Record one with "crosshook log --record on", then verify again.',
    ];
  const same = verified.filter(({ result }) => result === "same");
  const refused = same.filter(({ original }) => original === "deny" || original === "block").length;
  const failure = same.find((comparison) => comparison.failure)?.failure;
  return [
    `verified: the same on ${same.length} of ${count(verified.length, "event")}, ${refused} of them refused`,
    ...(failure ? [`the original fails too: ${failure}`] : []),
    ...verified
      .filter(({ result }) => result !== "same")
      .map(
        (each) =>
          `${each.result} ${each.event}: ${each.original}, now ${each.migrated}${each.failure ? ` (${each.failure})` : ""}`,
      ),
  ];
}

function hookLines({ hooks, removed }: MigrationReport): string[] {
  const rows = columns([
    ...hooks.map((hook) => [STATUSES[hook.status], ...cellsOf(hook)]),
    ...removed.map((hook) => ["removed", ...cellsOf(hook)]),
  ]);
  return rows.flatMap((row, index) => {
    const hook = hooks[index];
    const details = hook
      ? [...hook.reasons, ...(hook.twice ? [hook.twice] : []), ...verifiedLines(hook)]
      : ["the source no longer has it"];
    return [row, ...details.map((detail) => paint("dim", `    ${oneLine(detail)}`))];
  });
}

function summary({ hooks, changes, from, to, scope }: MigrationReport, dryRun: boolean): string[] {
  const tally = Object.entries(STATUSES).map(
    ([status, [label]]) => `${hooks.filter((hook) => hook.status === status).length} ${label}`,
  );
  const guards = hooks.filter(({ guard, status }) => guard && status === "left-behind").length;
  const files = changes.map(({ file }) => shortPath(file)).join(", ");
  return [
    hooks.length > 0
      ? `${count(hooks.length, "hook")} from ${from} to ${to}, at ${scope} scope: ${tally.join(", ")}.`
      : `There are no ${from} hooks at ${scope} scope.`,
    ...(guards > 0 ? [paint("red", `${count(guards, "guard")} will not guard under ${to}.`)] : []),
    changes.length === 0
      ? "No file changed."
      : dryRun
        ? `This was a dry run. It would change ${files}.`
        : `Changed ${files}.`,
  ];
}

export function migrationParagraphs(report: MigrationReport, dryRun: boolean): string[][] {
  const uncarried = report.uncarried.map((item) => `  ${placeOf(item)}  ${oneLine(item.message)}`);
  return [
    ...(dryRun ? report.changes.map((change) => [indent(diffOf(change), "")]) : []),
    hookLines(report),
    uncarried.length > 0 ? [paint("bold", "Does not carry over:"), ...uncarried] : [],
    report.notes.map((note) => oneLine(note)),
    problemLines(report.problems),
    summary(report, dryRun),
  ];
}
