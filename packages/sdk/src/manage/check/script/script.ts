import { basename } from "node:path";
import { lineFinder } from "@crosshook/core";
import { remembered } from "../disk.ts";
import type { Finding } from "../finding.ts";
import { type Launch, pathOf } from "../launch.ts";
import { interpreterNamed, type Language } from "../programs.ts";
import type { Survey } from "../survey.ts";
import { type Ending, endingsIn } from "./endings.ts";
import { type FieldRead, fieldsReadIn } from "./input.ts";

/** Program text that a hook runs: a file, its command line, or code inside that line. */
export interface Script {
  file?: string;
  /** How a sentence starts that is about it. */
  subject: string;
  /** The first line, if it starts with `#!`. */
  shebang?: string;
  language?: Language;
  /** Its text, with blanks for its comments. Empty if the language is not one that the rules know. */
  code: string;
  /** It starts with a byte-order mark. */
  marked: boolean;
  /** Its lines end in CRLF. */
  crlf: boolean;
  /** It brings in code from other files, so what its own text lacks may be there. */
  imports: boolean;
  reads: readonly FieldRead[];
  endings: readonly Ending[];
  at(offset: number): Pick<Finding, "script">;
}

const COMMENTS: Readonly<Record<Language, RegExp>> = {
  shell: /^[ \t]*#.*|[ \t]# [^"'\n]*$/gm,
  python: /^[ \t]*#.*|[ \t]# [^"'\n]*$|(?<=^|:\n|\n\n|^#.*\n)[ \t]*"""[\s\S]*?"""/gm,
  javascript: /^[ \t]*\/\/.*|[ \t]\/\/ [^"'`\n]*$|^[ \t]*\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/gm,
};

const IMPORTS: Readonly<Record<Language, RegExp>> = {
  shell: /(?:^|[;&][ \t]*|then )[ \t]{0,40}(?:source|\.|exec) +["$./~\w]/m,
  python:
    /^[ \t]*from +\.|sys\.path|^[ \t]*(?:from|import) +(?!(?:json|sys|os|re|subprocess|pathlib|typing|shlex|time|datetime|argparse|logging|fnmatch|shutil|requests|urllib|hashlib|tempfile|collections|dataclasses|functools|glob|random|traceback|dotenv|yaml|__future__)\b)/m,
  javascript: /(?:require\(|import\(|from )\s*["'`](?!node:|(?:fs|path|os|child_process|readline|process|url|util)\b)/,
};

/** The program that a shebang names, and the one that `env` is to look for. */
export function shebangPrograms(shebang: string): { path: string; searched?: string } {
  const [path = "", ...rest] = shebang.slice(2).trim().split(/\s+/);
  return { path, searched: basename(path) === "env" ? rest.find((word) => !/^-|=/.test(word)) : undefined };
}

function scriptOf(text: string, given: Language | undefined, file?: string): Script {
  const shebang = /^\ufeff?(#!.*)/.exec(text)?.[1];
  const { path, searched } = shebangPrograms(shebang ?? "#!sh");
  const language = given ?? interpreterNamed(searched ?? path)?.language;
  const code = language ? text.replace(COMMENTS[language], (comment) => comment.replace(/[^\n]/g, " ")) : "";
  return {
    file,
    subject: file ? basename(file) : "The command",
    shebang,
    language,
    code,
    marked: text.startsWith("\ufeff"),
    crlf: /^[^\n]*\r\n/.test(text),
    imports: !language || IMPORTS[language].test(code),
    reads: language ? fieldsReadIn(code, language) : [],
    endings: endingsIn(code),
    at: (offset) => (file ? { script: { file, line: lineFinder(code)(offset) } } : {}),
  };
}

/** Returns a function that gives the scripts of a hook, and reads each of them once. */
export function scriptReader({ disk }: Survey): (launch: Launch) => Script[] {
  const known = remembered<Script | undefined>();
  const inline = (text: string | undefined, language: Language | undefined) =>
    text === undefined ? undefined : known(`${language}\0\0${text}`, () => scriptOf(text, language));
  const inFile = (path: string | undefined, language: Language | undefined) =>
    path === undefined
      ? undefined
      : known(`${language}\0${path}`, () => {
          const text = disk.file(path)?.text();
          return text === undefined ? undefined : scriptOf(text, language, path);
        });
  return ({ line, steps }) => {
    const called = steps.map(
      (step) => inline(step.inline, step.language) ?? inFile(pathOf(step, step.script), step.language),
    );
    // A line that only starts a program has nothing of its own to look at, and the text of inline code counts once.
    const isMore = steps.length !== 1 || steps[0]?.inline === undefined;
    return [...new Set([isMore ? inline(line, "shell") : undefined, ...called])].filter(
      (script) => script !== undefined,
    );
  };
}
