import type { Env } from "../contract/json.ts";

export interface Word {
  /** As written. */
  raw: string;
  /** Without its quotes. Variables are filled in if the parser was given their values, and as written otherwise. */
  text: string;
}

export interface SimpleCommand {
  /** Leading `NAME=value` words. */
  assignments: Word[];
  words: Word[];
}

export interface ShellLine {
  /** Every command of its lists, pipelines, loops and substitutions, without redirections and keywords. */
  commands: SimpleCommand[];
  /** It holds a variable or a substitution, so its text may not be what runs. */
  expands: boolean;
  /** It is one command and nothing else: no operator, redirection or substitution. */
  simple: boolean;
}

const KEYWORDS = new Set(["!", "{", "}", "if", "then", "elif", "else", "fi", "while", "until", "do", "done", "time"]);
const MAX_NESTING = 64;
const PLAIN = /[^\s;&|()<>'"\\$`]+/y;
const QUOTED_PLAIN = /[^"\\$`]+/y;
const VARIABLE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?::?-([^{}$`"']*))?\})/y;
const REDIRECTION = /\d{0,3}(?:<<<|<<-?|&>>?|>>|>&|<&|>\||<>|[<>])(?!\()/y;

class Unparsable extends Error {}

/** Splits a POSIX shell line into its commands, without running any of it. `undefined` means that it is in doubt. */
export function parseShell(line: string, variables?: Env): ShellLine | undefined {
  const parser = new Parser(line, variables);
  try {
    parser.list(undefined, 0);
    return parser.result;
  } catch (error) {
    if (error instanceof Unparsable) return undefined;
    throw error;
  }
}

/** Quotes text so that a POSIX shell takes it as one word. */
export function quoteShell(text: string): string {
  return /^[\w%+,./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

class Parser {
  readonly result: ShellLine = { commands: [], expands: false, simple: true };
  readonly #line: string;
  readonly #variables: Env | undefined;
  #at = 0;
  #hereDocuments: { end: string; literal: boolean }[] = [];

  constructor(line: string, variables: Env | undefined) {
    this.#line = line;
    this.#variables = variables;
  }

  list(closer: string | undefined, depth: number): void {
    if (depth > MAX_NESTING) throw new Unparsable();
    let command: SimpleCommand = { assignments: [], words: [] };
    const finish = () => {
      if (command.words.length > 0 || command.assignments.length > 0) this.result.commands.push(command);
      command = { assignments: [], words: [] };
    };
    for (let char = this.#peek(); char !== closer; char = this.#peek()) {
      if (char === undefined || char === ")") throw new Unparsable();
      if (this.#redirection(closer, depth)) continue;
      if (char === "#") {
        this.#restOfLine();
      } else if (";&|\n(<>".includes(char)) {
        finish();
        this.#at++;
        this.result.simple = false;
        if (char === "(") this.list(")", depth + 1);
        if (char === "\n") this.#skipHereDocuments();
      } else {
        const word = this.#word(closer, depth);
        if (command.words.length > 0) command.words.push(word);
        else if (/^[A-Za-z_]\w*=/.test(word.raw)) command.assignments.push(word);
        else if (KEYWORDS.has(word.raw)) this.result.simple = false;
        else command.words.push(word);
      }
    }
    finish();
    this.#at++;
  }

  /** The next character that is not a blank. */
  #peek(): string | undefined {
    while (this.#take(/[^\S\n]+|\\\n/y));
    return this.#line[this.#at];
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#line);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #restOfLine(): string {
    return this.#take(/[^\n]*/y)?.[0] ?? "";
  }

  #redirection(closer: string | undefined, depth: number): boolean {
    const operator = this.#take(REDIRECTION)?.[0];
    if (!operator) return false;
    this.result.simple = false;
    this.#peek();
    const target = this.#word(closer, depth);
    if (/^\d*<<-?$/.test(operator)) this.#hereDocuments.push({ end: target.text, literal: target.raw !== target.text });
    return true;
  }

  #skipHereDocuments(): void {
    for (const { end, literal } of this.#hereDocuments.splice(0)) {
      for (let text = this.#restOfLine(); text.trim() !== end; text = this.#restOfLine()) {
        if (++this.#at > this.#line.length || (!literal && /\$\(|`/.test(text))) throw new Unparsable();
      }
    }
  }

  #word(closer: string | undefined, depth: number): Word {
    const start = this.#at;
    let text = "";
    if (this.#variables?.HOME && this.#take(/~(?=\/|\s|$)/y)) text = this.#variables.HOME;
    for (let char = this.#line[this.#at]; char !== undefined && char !== closer; char = this.#line[this.#at]) {
      const piece =
        char === "'" ? this.#singleQuoted() : char === '"' ? this.#doubleQuoted(depth) : this.#piece(PLAIN, depth);
      if (piece === undefined) break;
      text += piece;
    }
    return { raw: this.#line.slice(start, this.#at), text };
  }

  #singleQuoted(): string {
    const match = this.#take(/'([^']*)'/y);
    if (!match) throw new Unparsable();
    return match[1] ?? "";
  }

  #doubleQuoted(depth: number): string {
    let text = "";
    for (this.#at++; this.#line[this.#at] !== '"'; ) {
      const piece = this.#piece(QUOTED_PLAIN, depth);
      if (piece === undefined) throw new Unparsable();
      text += piece;
    }
    this.#at++;
    return text;
  }

  #piece(plain: RegExp, depth: number): string | undefined {
    const start = this.#at;
    const char = this.#line[start];
    if (char === "\\") {
      const next = this.#line[start + 1] ?? "";
      this.#at = Math.min(start + 2, this.#line.length);
      return next === "\n" ? "" : plain === PLAIN || '"\\$`'.includes(next) ? next : `\\${next}`;
    }
    if (char !== "$" && char !== "`") return this.#take(plain)?.[0];
    this.result.expands = true;
    const variable = this.#take(VARIABLE);
    if (variable) {
      const [written, bare, braced = bare ?? "", fallback] = variable;
      return this.#variables ? (this.#variables[braced] ?? fallback ?? written) : written;
    }
    // These quote by rules of their own, and could spell any command.
    if (plain === PLAIN && this.#take(/\$['"]/y)) throw new Unparsable();
    if (this.#take(/\$\(|`/y)) {
      this.result.simple = false;
      this.list(char === "`" ? "`" : ")", depth + 1);
    } else {
      this.#at++;
    }
    return this.#line.slice(start, this.#at);
  }
}
