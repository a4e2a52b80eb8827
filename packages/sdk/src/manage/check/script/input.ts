import type { Language } from "../programs.ts";

/** A script takes this field from the top of its payload. */
export interface FieldRead {
  name: string;
  offset: number;
}

const TAKES_STDIN =
  /\b(\w+)="?(?:\$\(|`)(?:timeout \S+ )?(?:cat(?: -| \/dev\/stdin)?|< ?\/dev\/stdin)(?: (?:2>|\|\|)[^)\n]{0,40})?[)`]/g;
const READS_LINE = /^[ \t]*(?:IFS= )?read(?: -\w+| '')* (\w+)[ \t]*(?:$|\|\|)/m;
const JQ = /\bjq((?: +-[a-zA-Z]+| +--raw-output)*) +(?:'([^']*)'|"((?:\\.|[^"\\])*)"|(\.[\w.]+))([^|)\n;&]*)/g;
const ONE_LINER = /\bpython3? -c .{0,80}json\.load\(sys\.stdin\)(?:\.get\(|\[)\\?["'](\w+)/g;

/** The fields that start the paths of a jq filter, up to its first pipe. Behind that, the input is something else. */
function jqFields(filter: string): string[] {
  const [head = ""] = filter.replace(/\\?"[^"]*"/g, '""').split("|");
  return /\b(map|select|any|all|\w+_by)\(/.test(head.replace(/^select\(/, ""))
    ? []
    : Array.from(head.matchAll(/(?<![\w\])?.$])\.([A-Za-z_]\w*)/g), ([, name = ""]) => name);
}

function inShell(code: string): FieldRead[] {
  const taken = Array.from(code.matchAll(TAKES_STDIN), ([, name]) => name);
  const payloads = new Set(taken.length > 0 ? taken : [READS_LINE.exec(code)?.[1]]);
  /** Whether the command at an offset, with these words behind its filter, is fed the payload. */
  const getsPayload = (offset: number, after: string) => {
    const before = code.slice(Math.max(0, offset - 200), offset);
    const piped = /(?:echo|printf)[^|\n]*\$\{?(\w+)\}?"?\s*\|\s*$/.exec(before)?.[1];
    const variable = piped ?? /<<<\s*"?\$\{?(\w+)/.exec(after)?.[1];
    if (variable) return payloads.has(variable);
    const isPiped = /(?<!\|)\|[\s\\]*$/.test(before.replace(/\bcat *\| *$/, ""));
    return taken.length === 0 && !isPiped && !/^\s*(?:[^\s2>]|2[^>])/.test(after);
  };
  const byJq = [...code.matchAll(JQ)].flatMap(
    ({ 1: options = "", 2: single, 3: double, 4: bare, 5: after = "", index }) =>
      getsPayload(index, after) && !/ -\w*[nsR]/.test(options)
        ? jqFields(single ?? double ?? bare ?? "").map((name) => ({ name, offset: index }))
        : [],
  );
  return [...byJq, ...readsBy(ONE_LINER, code).filter(({ offset }) => getsPayload(offset, ""))];
}

function readsBy(pattern: RegExp, code: string): FieldRead[] {
  return Array.from(code.matchAll(pattern), ({ 1: first, 2: second, index }) => ({
    name: first ?? second ?? "",
    offset: index,
  }));
}

/** The assignment of what is parsed from stdin, at once or by way of one other variable. */
function payloadOf(code: string, parse: RegExp): RegExpExecArray | undefined {
  const isStdin = /stdin|readFileSync\(0/;
  const parses = [...code.matchAll(parse)];
  const direct = parses.find(([, , argument = ""]) => isStdin.test(argument));
  if (direct || !isStdin.test(code)) return direct;
  return parses.slice(0, 20).find(([, , argument = ""]) => {
    const name = /^\s*(?:Buffer\.concat\()?(\w+)\s*(?:\)|\|\||or\b|\.(?:trim|strip|join)\()/.exec(argument)?.[1];
    const isFilled = `\\b${name} ?(?:\\+=|=.{0,200}(?:[sS]tdin|readFileSync\\(0))|stdin.{0,80}\\b${name}\\.push\\(`;
    return name && new RegExp(isFilled).test(code);
  });
}

/** The reads of a variable from its assignment on, until it is given something else. */
function whileHeld(reads: readonly FieldRead[], name: string, { 0: assignment, index }: RegExpExecArray, code: string) {
  const from = index + assignment.length;
  const next = code.slice(from).search(new RegExp(`(?<![\\w.])${name} = (?!\\{\\}|None|null)`));
  return reads.filter(({ offset }) => offset >= index && (next === -1 || offset < from + next));
}

function inPython(code: string): FieldRead[] {
  const field = `(?:\\.get\\(\\s*["'](\\w+)["']|\\[["'](\\w+)["']\\](?! *=[^=]))`;
  const direct = readsBy(new RegExp(`json\\.load\\(sys\\.stdin\\)${field}`, "g"), code);
  const helper = /\bdef (\w+)\(\).*\n(?:.*\n){0,3}? +return json\.load\(sys\.stdin\)$/m.exec(code)?.[1];
  const found = helper
    ? new RegExp(`\\b(\\w+) = ${helper}\\(\\)$`, "m").exec(code)
    : payloadOf(code, /\b(\w+)(?:: *[\w[\], ]{1,40})? ?= ?json\.loads?\(([^\n;]{0,80})/g);
  if (!found || /\)\s*(?:\[|\.get)/.test(found[2] ?? "")) return direct;
  const name = found[1] ?? "";
  return [...direct, ...whileHeld(readsBy(new RegExp(`(?<![\\w.])${name}${field}`, "g"), code), name, found, code)];
}

function inJavaScript(code: string): FieldRead[] {
  const found = payloadOf(code, /(\b\w+|\{[^{}]{0,300}\})(?:: *\w+)? ?= ?JSON\.parse\(([^\n;]{0,80})/g);
  if (!found) return [];
  const { 1: root = "", 2: argument = "", index } = found;
  const chained = /\)\??\.(\w+)\b(?!\()/.exec(argument.replace(/require\([^)]*\)/g, ""))?.[1];
  if (chained) return [{ name: chained, offset: index }];
  const taken = (names: string, offset: number) =>
    Array.from(names.replace(/(?<!^)\{[^}]*\}/g, "").matchAll(/[{,]\s*(\w+)/g), ([, name = ""]) => ({ name, offset }));
  if (root.startsWith("{")) return taken(root, index);
  const access = new RegExp(`(?<![\\w.])${root}(?:\\??\\.(\\w+)\\b(?!\\(| *=[^=])|\\[["'](\\w+)["']\\])`, "g");
  const patterns = [...code.matchAll(new RegExp(`(\\{[^{}]{0,300}\\}) ?= ?${root}\\b(?![.?[])`, "g"))];
  const reads = [...readsBy(access, code), ...patterns.flatMap((match) => taken(match[1] ?? "", match.index))];
  return whileHeld(reads, root, found, code);
}

const READERS = { shell: inShell, python: inPython, javascript: inJavaScript };

/** The fields that a script plainly takes from its payload. What it takes from any other JSON is left out. */
export function fieldsReadIn(code: string, language: Language): FieldRead[] {
  return READERS[language](code);
}

export function readsStdin(code: string): boolean {
  return /stdin|readFileSync\(0|\$\(cat\b[^/$"]|\bcat *\||\bread +-|(?<!\| ?)\bjq +-/i.test(code);
}
