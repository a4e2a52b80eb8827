import { targetOf } from "../../describe.ts";
import { AT_COMMAND, capitalised, error, errorIf, quoted, type Remark, warning } from "../finding.ts";
import { GIT_ROOT, type Launch } from "../launch.ts";
import type { Script } from "../script/script.ts";
import { referencesIn, withoutQuoted } from "../shell-text.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";
import { unsetRemarks } from "./variables.ts";

function unquotedRemarks({ steps, given, env, line }: Launch, { place }: Survey): Remark[] {
  if (line === undefined) return [];
  return steps.flatMap(({ words, script }) =>
    words.flatMap((word) => {
      const isPath = (name: string) =>
        given[name]?.startsWith("/") || (env[name]?.startsWith("/") && env[name].includes(" "));
      const variable = referencesIn(word.raw).find((each) => !each.quoted && isPath(each.name))?.name;
      const isGitRoot = GIT_ROOT.test(withoutQuoted(word.raw));
      if ((!variable && !isGitRoot) || /^(?:echo|printf|\[\[|export)$/.test(words[0]?.text ?? "")) return [];
      const value = variable ? env[variable] : place.gitRoot;
      const splitsNow = value !== undefined && /\s/.test(value);
      const effect = splitsNow
        ? `the shell splits ${quoted(value)} at its space`
        : "it breaks in a folder whose path has a space";
      const cause = `${variable ? `$${variable}` : "The git root"} is not in quotes, so ${effect}.`;
      return errorIf(splitsNow && word === script)("unquoted-path", cause, "Put it in double quotes.", AT_COMMAND);
    }),
  );
}

/** A job that is sent to the background with the hook's stdout, for which agents wait. */
function backgroundRemarks(script: Script): Remark[] {
  if (script.language !== "shell" || !script.code.includes("&") || /\bwait\b|\bexec +[&1]?>|<</.test(script.code))
    return [];
  const jobs = withoutQuoted(script.code).matchAll(/(?<![&>|<])&(?![&>])(?=[ \t]*(?:$|\)|disown|exit|echo))/gm);
  const isOpen = ({ index }: RegExpExecArray) => {
    const command =
      script.code
        .slice(Math.max(0, index - 400), index)
        .replaceAll("\\\n", " ")
        .split("\n")
        .at(-1) ?? "";
    return !/(?<!2)>(?!&2)/.test(command) && !/^\s*[)}]/.test(command);
  };
  const job = [...jobs].find(isOpen);
  const cause = `${script.subject} leaves a job in the background with the hook's output open, so the agent may wait for it.`;
  return job
    ? [
        warning("background-child", cause, "Put >/dev/null 2>&1 before the &.", {
          ...AT_COMMAND,
          ...script.at(job.index),
        }),
      ]
    : [];
}

function faultRemark(fault: string, { hook, format }: Subject): Remark {
  const isVariable = hook.handler.type === "command" && /\$\{\w+\}/.test(fault);
  const [cause = fault, remedy = "correct the entry"] = fault.split(/[.;] /);
  return error(
    isVariable ? "unset-variable" : "cannot-start",
    `${format.title} does not start this hook: ${cause}.`,
    `${capitalised(remedy)}.`,
  );
}

/** How a command line and its scripts use variables and the shell. */
export function shellRemarks(subject: Subject, survey: Survey): Remark[] {
  const { hook, launch, uses } = subject;
  const target = hook.handler.type === "command" || hook.handler.type === "http" ? targetOf(hook.handler) : "";
  // Go's templates, which docker and gh take, start with a dot or a keyword.
  const placeholder = /(?<!\$)\{\{ ?(?!end|else)[A-Za-z_][\w.]* ?\}\}/.exec(target)?.[0];
  const isProgram = launch?.steps
    .slice(0, 1)
    .some((step) => [step.program, step.script].some((word) => word?.text.includes("{{")));
  const unfilled = placeholder
    ? [
        errorIf(isProgram)(
          "template-placeholder",
          `Nothing fills in ${placeholder}.`,
          "Write its value, or read it from the payload on stdin.",
          AT_COMMAND,
        ),
      ]
    : [];
  if (!launch) return unfilled;
  if (launch.fault) return [faultRemark(launch.fault, subject)];
  return [
    ...unfilled,
    ...unquotedRemarks(launch, survey),
    ...uses.flatMap(({ script }) => [
      ...unsetRemarks(script, subject, launch, survey),
      ...(hook.async ? [] : backgroundRemarks(script)),
    ]),
  ];
}
