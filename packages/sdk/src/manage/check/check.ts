import type { Adapter, DiscoverOptions } from "@crosshook/core";
import { sparing } from "../sparing.ts";
import { aboutHook, type Finding, type Remark } from "./finding.ts";
import { hostViews } from "./hosts.ts";
import { loadForCheck } from "./load.ts";
import { answerRemarks, refusalRemarks, swallowedRemarks } from "./rules/answers.ts";
import { bridgeFindings } from "./rules/bridge.ts";
import { copyFindings } from "./rules/copies.ts";
import { fileFindings } from "./rules/files.ts";
import { hostFindings } from "./rules/host.ts";
import { inputRemarks } from "./rules/input.ts";
import { keyRemarks } from "./rules/keys.ts";
import { loaderFindings } from "./rules/loader.ts";
import { matcherRemarks } from "./rules/matchers.ts";
import { staleCopies } from "./rules/migrated.ts";
import { pathRemarks } from "./rules/paths.ts";
import { programRemarks } from "./rules/programs.ts";
import { shellRemarks } from "./rules/shell.ts";
import { stateFindings } from "./rules/states.ts";
import { syntaxRemarks } from "./rules/syntax.ts";
import { exclusionRemarks, timeoutRemarks } from "./rules/timing.ts";
import { type Peer, type Subject, subjectsOf } from "./subject.ts";
import { type Survey, surveyOf } from "./survey.ts";

export interface CheckOptions extends Pick<DiscoverOptions, "adapters" | "home" | "env" | "systemRoot" | "trust"> {
  cwd: string;
  /** Also finds what of each hook will not work under this agent. */
  host?: Adapter;
}

export interface CheckReport {
  /** By file, and then by line. */
  problems: Finding[];
  /** How many hooks were looked at. */
  hooks: number;
}

const HOOK_RULES: readonly ((subject: Subject, survey: Survey) => Remark[])[] = [
  keyRemarks,
  matcherRemarks,
  exclusionRemarks,
  timeoutRemarks,
  programRemarks,
  pathRemarks,
  shellRemarks,
  syntaxRemarks,
  refusalRemarks,
  swallowedRemarks,
];

function hookFindings(subjects: readonly Subject[], survey: Survey): Finding[] {
  // A script is judged once for each event, however many hooks run it there.
  const judged = new Map<Peer, Remark[]>();
  return subjects.flatMap((subject) => {
    const ofScripts = subject.uses.flatMap((use) => {
      if (!judged.has(use.peer)) judged.set(use.peer, [...inputRemarks(use, survey), ...answerRemarks(use)]);
      return judged.get(use.peer) ?? [];
    });
    const remarks = [...HOOK_RULES.flatMap((rule) => rule(subject, survey)), ...ofScripts];
    return remarks.map((remark) => aboutHook(subject.hook, remark));
  });
}

/** Says each thing once: the handlers of a group share its matcher, and a line may repeat a variable. */
function inOrder(findings: readonly Finding[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of findings) {
    const key = [finding.file, finding.line, finding.code, finding.cause].join("\0");
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  const byFile = ({ file: a = "" }: Finding, { file: b = "" }: Finding) => Number(a > b) - Number(a < b);
  return [...distinct.values()].sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
}

/** Finds the hooks that cannot work. It runs nothing and writes nothing, so it needs no trust. */
export function check(options: CheckOptions): Promise<CheckReport> {
  return sparing(options.adapters, [options.host?.format], (adapters) => examine({ ...options, adapters }));
}

async function examine(options: CheckOptions): Promise<CheckReport> {
  const { adapters, cwd, host } = options;
  const where = { ...options, roots: [cwd], host: host?.format };
  const survey = await surveyOf(loadForCheck(where), adapters);
  const subjects = subjectsOf(survey);
  const views = await hostViews(where, survey, subjects);
  const findings = [
    ...loaderFindings(survey),
    ...fileFindings(survey),
    ...stateFindings(survey),
    ...hookFindings(subjects, survey),
    ...copyFindings(subjects),
    ...staleCopies(survey),
    ...views.flatMap((view) => bridgeFindings(view, survey)),
    ...views.flatMap((view) => (view.adapter.format === host?.format ? hostFindings(view, survey) : [])),
  ];
  return { problems: inOrder(findings), hooks: survey.hooks.length };
}
