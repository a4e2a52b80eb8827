import type { Language } from "../programs.ts";

/** A script takes this field from the top of its payload. */
export interface FieldRead {
  name: string;
  offset: number;
}

const FROM_STDIN =
  /(\w+)="?\$\((?:timeout \S+ )?(?:cat(?: -| \/dev\/stdin)?|< ?\/dev\/stdin)(?: 2>[^)\n]*| \|\|[^)\n]*)?\)|\bread(?: -\w+| '')* (\w+)[ \t]*(?:$|;|\|\|)/gm;
const JQ = /\bjq((?: +-[a-zA-Z]+| +--raw-output)*) +(?:'([^']*)'|"((?:\\.|[^"\\])*)"|(\.[\w.]+))([^|)\n;&]*)/g;

/** The fields that start the paths of a jq filter, up to its first pipe. Behind that, the input is something else. */
function jqFields(filter: string): string[] {
  const [head = ""] = filter.replace(/\\?"[^"]*"/g, '""').split("|");
  return /\b(map|select|any|all|\w+_by)\(/.test(head.replace(/^select\(/, ""))
    ? []
    : Array.from(head.matchAll(/(?<![\w\])?.$])\.([A-Za-z_]\w*)/g), ([, name = ""]) => name);
}

function inShell(code: string): FieldRead[] {
  const payloads = new Set(Array.from(code.matchAll(FROM_STDIN), ([, taken, read]) => taken ?? read));
  return [...code.matchAll(JQ)].flatMap(({ 1: options = "", 2: single, 3: double, 4: bare, 5: after = "", index }) => {
    const before = code.slice(Math.max(0, index - 200), index);
    const piped = /(?:echo|printf)[^|\n]*\$\{?(\w+)\}?"?\s*\|\s*$/.exec(before)?.[1];
    const variable = piped ?? /<<<\s*"?\$\{?(\w+)/.exec(after)?.[1];
    const hasOtherInput =
      /(?<!\|)\|[\s\\]*$/.test(before.replace(/\bcat *\| *$/, "")) || /^\s*(?:[^\s2>]|2[^>])/.test(after);
    const readsPayload = variable ? payloads.has(variable) : !hasOtherInput;
    if (!readsPayload || / -\w*[nsR]/.test(options)) return [];
    return jqFields(single ?? double ?? bare ?? "").map((name) => ({ name, offset: index }));
  });
}

/** The variable that gets what is parsed from stdin, at once or by way of one other. */
function payloadOf(code: string, parse: RegExp): RegExpExecArray | undefined {
  const isStdin = /stdin|readFileSync\(0/;
  const parses = [...code.matchAll(parse)];
  const direct = parses.find(([, , argument = ""]) => isStdin.test(argument));
  if (direct || !isStdin.test(code)) return direct;
  return parses.slice(0, 20).find(([, , argument = ""]) => {
    const name = /^\s*(\w+)\s*(?:\)|\|\||or\b|\.(?:trim|strip)\()/.exec(argument)?.[1];
    return name && new RegExp(`\\b${name} ?(?:\\+=|=.*(?:stdin|Stdin|readFileSync\\(0))`).test(code);
  });
}

function accesses(code: string, from: number, pattern: string): FieldRead[] {
  return [...code.matchAll(new RegExp(pattern, "g"))].flatMap(({ 1: first, 2: second, index }) =>
    index < from ? [] : { name: first ?? second ?? "", offset: index },
  );
}

function inPython(code: string): FieldRead[] {
  const found = payloadOf(code, /\b(\w+)(?:: *[\w[\], ]{1,40})? *= *json\.loads?\(([^\n;]{0,80})/g);
  const isWhole = found && !/\)\s*(?:\[|\.get)/.test(found[2] ?? "");
  const root = `(?:json\\.load\\(sys\\.stdin\\)${isWhole ? `|(?<![\\w.])${found[1]}` : ""})`;
  return accesses(code, 0, `${root}(?:\\.get\\(\\s*["'](\\w+)["']|\\[["'](\\w+)["']\\](?! *=[^=]))`);
}

function inJavaScript(code: string): FieldRead[] {
  const found = payloadOf(code, /(\b\w+|\{[^{}]{0,300}\})(?:: *\w+)? *= *JSON\.parse\(([^\n;]{0,80})/g);
  if (!found || /\)\??\.(?!toString|trim|join)\w+\s*$/.test(found[2] ?? "")) return [];
  const { 1: root = "", index } = found;
  const taken = (names: string, offset: number) =>
    Array.from(names.matchAll(/[{,]\s*(\w+)/g), ([, name = ""]) => ({ name, offset }));
  if (root.startsWith("{")) return taken(root, index);
  const patterns = [...code.matchAll(new RegExp(`(\\{[^{}]{0,300}\\}) *= *${root}\\b(?![.?[])`, "g"))];
  return [
    ...accesses(code, index, `(?<![\\w.])${root}(?:\\??\\.(\\w+)\\b(?!\\(| *=[^=])|\\[["'](\\w+)["']\\])`),
    ...patterns.flatMap((match) => taken(match[1] ?? "", match.index)),
  ];
}

const READERS = { shell: inShell, python: inPython, javascript: inJavaScript };

/** The fields that a script plainly takes from its payload. What it takes from any other JSON is left out. */
export function fieldsReadIn(code: string, language: Language): FieldRead[] {
  return READERS[language](code);
}

export function readsStdin(code: string): boolean {
  return /stdin|readFileSync\(0|\$\(cat\b[^/$"]|\bcat *\||\bread +-|(?<!\| ?)\bjq +-/i.test(code);
}
