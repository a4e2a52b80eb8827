import { count } from "@crosshook/core/adapter";
import { type AgentResult, diffOf, type Fate, type HookFate, type InstallReport } from "@crosshook/sdk/manage";
import { problemLines } from "./problems.ts";
import { columns, indent, oneLine, paint, type Style, shortPath } from "./terminal.ts";

export interface Run {
  verb: "install" | "uninstall";
  scope: string;
  dryRun: boolean;
}

const HEADINGS: Readonly<Record<Exclude<Fate, "native">, [string, Style]>> = {
  bridged: ["Run through the bridge", "green"],
  twice: ["Run twice", "yellow"],
  imported: ["Run only by the agent's own import", "yellow"],
  untrusted: ['Waiting for "crosshook trust"', "yellow"],
  unbridged: ["Not reached by this install", "yellow"],
  cannot: ["Cannot run here", "red"],
  off: ["Switched off", "dim"],
};

/** A row for each hook. Hooks with one reason stand together, above it. */
function fateLines(fates: readonly HookFate[]): string[] {
  const reasons = [...new Set(fates.map(({ why }) => why))].sort((a, b) => Number(!!a) - Number(!!b));
  const sorted = reasons.flatMap((reason) => fates.filter(({ why }) => why === reason));
  const rows = columns(
    sorted.map(({ hook }) => [
      `    ${shortPath(hook.file)}${hook.line ? `:${hook.line}` : ""}`,
      oneLine(hook.event),
      oneLine(hook.target, 60),
    ]),
  );
  return sorted.flatMap(({ why }, index) => {
    const row = rows[index] as string;
    return why && sorted[index + 1]?.why !== why ? [row, paint("dim", `      ${oneLine(why)}`)] : [row];
  });
}

function coverageLines({ coverage, title }: AgentResult): string[] {
  if (!coverage) return [];
  const having = (wanted: string) => coverage.hooks.filter(({ fate }) => fate === wanted);
  const sections = Object.entries(HEADINGS).flatMap(([fate, [heading, style]]) =>
    having(fate).length > 0 ? [paint(style, `  ${heading}:`), ...fateLines(having(fate))] : [],
  );
  const native = having("native").length;
  return [
    ...(sections.length > 0 ? sections : ["  No other agent's hooks apply here yet. Any that you add work at once."]),
    ...(native > 0 ? [`  ${title} goes on running ${count(native, "hook")} of its own.`] : []),
  ];
}

function headline({ changes, error }: AgentResult, { verb, scope, dryRun }: Run): string {
  if (error) return `not ${verb}ed; see the error below`;
  if (changes.length === 0) return verb === "install" ? "already installed" : `not installed at ${scope} scope`;
  return `${dryRun ? "would be " : ""}${verb}ed (${changes.map(({ file }) => shortPath(file)).join(", ")})`;
}

export function installParagraphs({ agents, problems }: InstallReport, run: Run): string[][] {
  const diffs = run.dryRun
    ? agents.flatMap(({ changes }) => changes.map((change) => [indent(diffOf(change), "")]))
    : [];
  const other = run.scope === "user" ? "project" : "user";
  return [
    ...diffs,
    ...agents.map((agent) => [
      `${paint("bold", agent.title)}: ${agent.exclusive ? "exclusive " : ""}bridge ${headline(agent, run)}`,
      ...coverageLines(agent),
      ...agent.notes.map((note) => `  ${oneLine(note)}`),
    ]),
    agents.length === 0 ? [`No agent has the bridge at ${run.scope} scope. For the other, add --scope ${other}.`] : [],
    problemLines(problems),
    run.dryRun ? ["This was a dry run: nothing was written."] : [],
  ];
}

/** Files appear as diffs: their whole text may hold secrets. */
export function installJson({ agents, problems }: InstallReport, { scope, dryRun }: Run): object {
  const rows = agents.map(({ changes, coverage, ...agent }) => ({
    ...agent,
    changes: changes.map((change) => ({ file: change.file, diff: diffOf(change) })),
    hooks: coverage?.hooks,
  }));
  return { scope, dryRun, agents: rows, problems };
}
