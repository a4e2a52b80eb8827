import { basename } from "node:path";
import { AT_COMMAND, error, errorIf, type Remark, warning } from "../finding.ts";
import { type Launch, pathOf } from "../launch.ts";
import { type Script, shebangPrograms } from "../script/script.ts";
import { withoutQuoted } from "../shell-text.ts";
import type { Subject } from "../subject.ts";

const HERE_DOCUMENT = /(?<!<)<<(?!<)/;

function askedFor({ shebang }: Script): string | undefined {
  const { path, searched } = shebangPrograms(shebang ?? "#!");
  return basename(searched ?? path) || undefined;
}

/** The program that runs a script. Without a shebang that is the shell of the line. */
function runnerOf(script: Script, { steps, line, shell }: Launch): { name?: string; isDirect?: boolean } {
  const step = steps.find((each) =>
    script.file ? pathOf(each, each.script) === script.file : each.inline?.length === script.code.length,
  );
  if (!step) return { name: script.code.length === line?.length ? shell : undefined };
  if (step.script !== step.program) return { name: basename(step.program?.text ?? "") };
  return { name: askedFor(script) ?? shell, isDirect: true };
}

function scriptRemarks(script: Script, launch: Launch): Remark[] {
  const { name, isDirect } = runnerOf(script, launch);
  if (isDirect && script.marked && script.shebang) {
    const cause = `${script.subject} starts with a byte-order mark, so its shebang is not seen and ${name} is not started.`;
    const remedy = "Save it as UTF-8 without that mark.";
    return [errorIf(script.language !== "shell")("hidden-shebang", cause, remedy, script.at(0))];
  }
  if (name !== "sh" || HERE_DOCUMENT.test(script.code) || /BASH_VERSION|\bexec +\S*bash/.test(script.code)) return [];
  const found = /(?<![^\s;&|(!])\[\[(?= )|<<</.exec(withoutQuoted(script.code));
  if (!found) return [];
  const cause = `${script.subject} uses bash's ${found[0]} and is run by sh, which on Debian and Ubuntu does not have it.`;
  const remedy = script.file ? "Have bash run it." : "Put it in a script that starts with #!/usr/bin/env bash.";
  return [warning("shell-syntax", cause, remedy, { ...AT_COMMAND, ...script.at(found.index) })];
}

/** Whether a hook's text is read by the program that it was written for, and can be. */
export function syntaxRemarks({ launch, uses }: Subject): Remark[] {
  if (!launch) return [];
  const { line = "" } = launch;
  // Comments, substitutions and here-documents have rules of their own for quotes.
  const isUnclosed = !/#|\$[('"]|`|<</.test(line) && /['"]/.test(withoutQuoted(line));
  if (isUnclosed)
    return [error("shell-syntax", "A quote is not closed, so the shell runs nothing.", "Close it.", AT_COMMAND)];
  return uses.flatMap(({ script }) => scriptRemarks(script, launch));
}
