import { basename, dirname, join, relative } from "node:path";
import { isInside, projectOf, quoteShell } from "@crosshook/core/adapter";
import { AT_COMMAND, error, errorIf, quoted, type Remark, warning } from "../finding.ts";
import { type Argument, pathOf, type Step } from "../launch.ts";
import { interpreterNamed } from "../programs.ts";
import { type Script, shebangPrograms } from "../script/script.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";
import { looksFirst } from "./programs.ts";

/** A file that a step of a hook names. */
interface Named {
  path: string;
  word: Argument;
  step: Step;
}

function remedyForMissing({ path, word, step }: Named, { hook, format }: Subject, { disk, place }: Survey): string {
  const beside = dirname(hook.source.migratedFrom ?? hook.source.file);
  const tails = [word.text, relative(step.cwd ?? "/", path), relative(beside, path), basename(path)];
  const found = [projectOf(hook, place), beside, join(beside, "hooks")]
    .flatMap((folder) => tails.map((tail) => join(folder, tail)))
    .find((candidate) => disk.file(candidate)?.isFolder === false);
  if (/^[$~]/.test(word.text))
    return "Nothing expands $ or ~ where it stands: write the path out, or quote it another way.";
  if (found) return `There is one at ${found}: correct the path.`;
  const isBareName =
    hook.handler.type === "command" && hook.handler.command === basename(path) && word === step.program;
  return isBareName
    ? `${format.title} takes a lone word for a file, and does not search PATH: write its path, or add its arguments.`
    : "Correct the path, or restore the file.";
}

function missing(named: Named, subject: Subject, survey: Survey): Remark[] {
  const { path, step } = named;
  const { source } = subject.hook;
  const line = subject.launch?.line ?? "";
  // Node tries extensions of its own.
  if (looksFirst(line, path) || (step.language === "javascript" && survey.disk.file(`${path}.js`))) return [];
  // A user's hook may name a script that only some projects have, and a line may have a way round.
  const { start, home } = survey.place;
  const isPerProject = !source.project && !source.plugin && isInside(start, path) && !isInside(start, home);
  // An earlier command may make the file, or keep this one from running.
  const steps = subject.launch?.steps ?? [];
  const isReached = steps
    .slice(0, steps.indexOf(step))
    .every(({ program }) => /^(cd|git|cat|jq|echo|export)$/.test(program?.text ?? ""));
  const report = errorIf(
    isReached && survey.disk.file(step.cwd ?? "/") && !isPerProject && !/\|\||\bif\b|\[ /.test(line),
  );
  const code = interpreterNamed(path) ? "missing-program" : "missing-script";
  return [
    report(code, `${path} does not exist, so the hook fails.`, remedyForMissing(named, subject, survey), AT_COMMAND),
  ];
}

function drifting({ path, word, step }: Named, { hook, format }: Subject, { place }: Survey): Remark[] {
  if (!step.drifts || /^[/$~]/.test(word.text)) return [];
  const cause = `${format.title} starts hooks in the folder where it is working, so ${quoted(word.text)} is not found after a cd.`;
  const anchored = `${format.checker.projectFolder}/${relative(projectOf(hook, place), path)}`;
  return [warning("relative-path", cause, `Write ${anchored}.`, AT_COMMAND)];
}

function firstLineRemarks(script: Script, isDirect: boolean, { disk }: Survey): Remark[] {
  const shebang = isDirect ? script.shebang : undefined;
  const breaksShebang = shebang && !shebang.includes(" -S");
  if (script.crlf && (breaksShebang || script.language === "shell")) {
    const effect = breaksShebang ? "its shebang is misread and the hook fails" : "the shell misreads each line";
    const cause = `${script.subject} has Windows line endings (CRLF), so ${effect}.`;
    return [errorIf(breaksShebang)("crlf-script", cause, "Save it with LF line endings.", script.at(0))];
  }
  const interpreter = shebang && shebangPrograms(shebang).path;
  if (!interpreter || disk.file(interpreter)) return [];
  const cause = `${script.subject} asks for the interpreter ${interpreter}, which does not exist, so the hook fails.`;
  return [error("missing-program", cause, "Install it, or correct the shebang.", script.at(0))];
}

function unfit(named: Named, subject: Subject, survey: Survey): Remark[] {
  const { path, word, step } = named;
  const file = survey.disk.file(path);
  const isDirect = word === step.program;
  if (!file) return missing(named, subject, survey);
  if (isDirect && file.isFolder)
    return [error("missing-script", `${path} is a folder.`, "Name the script in it.", AT_COMMAND)];
  const script = subject.uses.find((use) => use.script.file === path)?.script;
  const cause = `${path} is not executable, so the hook fails.`;
  return [
    ...(isDirect && !file.executable
      ? [error("not-executable", cause, `Run: chmod +x ${quoteShell(path)}`, AT_COMMAND)]
      : []),
    ...(script ? firstLineRemarks(script, isDirect, survey) : []),
  ];
}

/** Whether the files that a hook runs are where it looks for them, and can start. */
export function pathRemarks(subject: Subject, survey: Survey): Remark[] {
  return (subject.launch?.steps ?? []).flatMap((step) =>
    [...new Set([step.program?.text.includes("/") ? step.program : undefined, step.script])].flatMap((word) => {
      const path = pathOf(step, word);
      return path && word ? [unfit, drifting].flatMap((rule) => rule({ path, word, step }, subject, survey)) : [];
    }),
  );
}
