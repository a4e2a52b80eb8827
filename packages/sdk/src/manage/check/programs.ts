import { basename } from "node:path";
import type { Argument } from "./launch.ts";

export type Language = "shell" | "python" | "javascript";

/** One command, taken apart. */
export interface Call {
  program?: Argument;
  /** The file that it runs: the program itself if that is a path, or else the one given to an interpreter. */
  script?: Argument;
  /** Program text that is given in place of a file. */
  inline?: string;
  language?: Language;
}

interface Interpreter {
  name: RegExp;
  language?: Language;
  /** The option that takes program text. */
  inline?: RegExp;
  /** Words that may stand before the script. After any other option, the script cannot be told from a value. */
  skips: RegExp;
}

const INTERPRETERS: readonly Interpreter[] = [
  { name: /^(ba|da|z|k)?sh$/, language: "shell", inline: /^-[a-z]*c$/, skips: /^-[eulx]+$/ },
  { name: /^(source|\.)$/, language: "shell", skips: /^--$/ },
  { name: /^python[\d.]*$/, language: "python", inline: /^-c$/, skips: /^-[uBISEs]+$/ },
  { name: /^uv$/, language: "python", skips: /^(run|python3?|--script|--quiet|-q|--no-project|--frozen)$/ },
  {
    name: /^(node|bun|deno|tsx|ts-node)$/,
    language: "javascript",
    inline: /^(-e|-p|--eval)$/,
    skips: /^(run|-A|--(no|allow|experimental|enable)-[\w=-]+)$/,
  },
  { name: /^npx$/, language: "javascript", skips: /^(tsx|ts-node|-y|--yes)$/ },
  { name: /^(ruby|perl|php)$/, skips: /^-w$/ },
];

const SCRIPT_NAME = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php)$/;

/** The shell's own commands, and the words with which its syntax begins. */
export const BUILT_IN: ReadonlySet<string> = new Set(
  `: . [ [[ alias break builtin case cd command continue declare echo esac eval exec exit export false for function
  hash kill let local popd printf pushd pwd read readonly return select set shift shopt source test trap true type
  typeset ulimit umask unset wait`.split(/\s+/),
);

export function interpreterNamed(program: string): Interpreter | undefined {
  return INTERPRETERS.find(({ name }) => name.test(basename(program)));
}

export const looksLikeScript = (path: string): boolean => SCRIPT_NAME.test(path);

function withoutWrappers(words: readonly Argument[]): readonly Argument[] {
  const isWrapper = (text = "") => /^(exec|nohup|(\/usr\/bin\/)?env|timeout)$/.test(text);
  if (!isWrapper(words[0]?.text)) return words;
  const start = words.findIndex(({ text }) => !isWrapper(text) && !/^\w+=|^[\d.]+[smh]?$/.test(text));
  return start === -1 || words[start]?.text.startsWith("-") ? [] : words.slice(start);
}

export function callOf(words: readonly Argument[]): Call {
  const [program, ...rest] = withoutWrappers(words);
  if (!program) return {};
  const interpreter = interpreterNamed(program.text);
  if (!interpreter) return { program, script: program.text.includes("/") ? program : undefined };
  const { language, inline, skips } = interpreter;
  const at = rest.findIndex(({ text }) => !skips.test(text));
  const text = rest[at]?.text ?? "-";
  if (inline?.test(text)) return { program, language, inline: rest[at + 1]?.text };
  // A bare word may be a subcommand or a package's script, and one with a scheme or a scope is fetched.
  const isFile = !/^[-@]|^\w+:/.test(text) && (looksLikeScript(text) || (text.includes("/") && program.text !== "npx"));
  return { program, language, script: isFile ? rest[at] : undefined };
}
