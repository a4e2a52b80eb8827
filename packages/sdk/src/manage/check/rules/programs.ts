import { basename } from "node:path";
import { AT_COMMAND, quoted, type Remark, warning } from "../finding.ts";
import type { Launch, Step } from "../launch.ts";
import { BUILT_IN, interpreterNamed, looksLikeScript } from "../programs.ts";
import { type Script, shebangPrograms } from "../script/script.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";

/** Whether shell text tests for a program or a file before it uses it. */
export function looksFirst(text: string, name: string): boolean {
  const tests = text.match(/(?:command -v|\bwhich|\btype|\bhash|(?:\[|\btest) (?:! )?-[a-z]) +[^;&|\n]*/g) ?? [];
  return tests.some((test) => test.includes(basename(name)) || /-[vxfe] +"?\$\{?\w+\}?"? *(?:\]|>|$)/.test(test));
}

/** A line may bring its own PATH, or define the function that it calls. */
const mayFindMore = (line: string) => /\bPATH=|(?:^|[;&] *)(?:source|\.|eval|nvm) |\(\) *\{/.test(line);

function searchedBy({ program }: Step, isFirst: boolean, { line }: Launch): string | undefined {
  const name = program?.known && !program.text.includes("/") ? program.text : "";
  // Behind an operator, a word may be a part of a test or a pattern, and no command at all.
  const isCommand = name && (isFirst || interpreterNamed(name) || name === "jq");
  const isSettled = line !== undefined && (BUILT_IN.has(name) || mayFindMore(line) || looksFirst(line, name));
  return isCommand && !isSettled ? name : undefined;
}

/** Without `jq` a guard reads nothing and lets everything through, also one that looks for it and then exits 0. */
function needsJq({ file, language, code }: Script): number {
  const hasFallback = () =>
    looksFirst(code, "jq") && /\b(?:python3?|node) +-|\belse\b[\s\S]{0,200}\b(?:sed|grep)\b/.test(code);
  return file && language === "shell" && !/\bPATH=/.test(code) && !hasFallback()
    ? code.search(/(?<=^ *|[|(] ?)jq +['".-]/m)
    : -1;
}

/** Programs that are not on PATH. That is a warning, since an editor or a teammate has another PATH than this one. */
export function programRemarks({ launch, uses }: Subject, { disk, place }: Survey): Remark[] {
  if (!launch) return [];
  const lacks = (name: string | undefined) =>
    name && !name.includes("/") && !disk.onPath(name, launch.env.PATH, place.start);
  const ofSteps = launch.steps.flatMap((step, index) => {
    const name = searchedBy(step, index === 0, launch) ?? "";
    const remedy = looksLikeScript(name)
      ? "Write the script's path, with its folder."
      : "Install it, or write its full path.";
    const cause = `${quoted(name)} is not on PATH, so the command fails here.`;
    return lacks(name) ? warning("missing-program", cause, remedy, AT_COMMAND) : [];
  });
  const ofScripts = uses.flatMap(({ script }) => {
    const isDirect = launch.steps.some(
      (step) => step.script === step.program && step.script?.text.endsWith(script.subject),
    );
    const { searched } = shebangPrograms((isDirect && script.shebang) || "#!");
    const jqAt = lacks("jq") ? needsJq(script) : -1;
    const [name, offset] = lacks(searched) ? [searched, 0] : ["jq", jqAt];
    const cause = `${script.subject} needs ${name}, which is not on PATH, so it cannot do its work here.`;
    return offset === -1 ? [] : warning("missing-program", cause, `Install ${name}.`, script.at(offset));
  });
  return [...ofSteps, ...ofScripts];
}
