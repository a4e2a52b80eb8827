import { type JsonPath, parseDocument } from "@crosshook/core";
import { type Json, valueAt } from "@crosshook/core/adapter";
import { documentOf } from "./changes.ts";
import { newlineOf } from "./json.ts";

/** A key in a TOML file that is set to `false`, with a comment on its line that says who did so. */
export interface MarkedSwitch {
  path: readonly string[];
  mark: string;
}

const WAS_ON = ", was true";
const linesOf = (text: string) => text.split(/(?<=\n)/);

function valueIn(file: string, text: string, path: JsonPath): Json | undefined {
  return valueAt(parseDocument(file, text.replace(/^\ufeff/, "")).document?.value, path);
}

/** The text with the switch off, or `undefined` where the layout, such as an inline table, leaves it no line of its own. */
export function switchOff(file: string, text: string, { path, mark }: MarkedSwitch): string | undefined {
  const document = documentOf(file, text);
  const value = valueAt(document.value, path);
  if (value === false) return text;
  const newline = newlineOf(text);
  const lines = linesOf(text);
  const lineOf = (at: JsonPath) => (document.line(at) ?? 1) - 1;
  const ended = (piece: string) => (piece === "" || piece.endsWith("\n") ? piece : piece + newline);
  const setting = (from: number) => `${path.slice(from).join(".")} = false ${mark}${newline}`;
  const withLine = (index: number, change: (line: string) => string) =>
    lines.with(index, change(lines[index] ?? "")).join("");
  const table = path.slice(0, -1);
  const header = `${text === "" ? "" : newline}[${table.join(".")}] ${mark}${newline}`;
  // smol-toml keeps no layout, so each way of writing the key is tried until one reads back right.
  const candidates =
    value === undefined
      ? [
          ended(text) + header + setting(-1),
          ...path.map((_, from) => withLine(lineOf(table), (line) => ended(line) + setting(from))),
        ]
      : [withLine(lineOf(path), (line) => line.replace(/^([^={]*=\s*)true\b/, `$1false ${mark}${WAS_ON}`))];
  return candidates.find((candidate) => valueIn(file, candidate, path) === false);
}

/** Takes back what `switchOff` did. A switch without the mark is the user's, and stays. */
export function switchBack(file: string, text: string, { path, mark }: MarkedSwitch): string {
  const document = documentOf(file, text);
  const lines = linesOf(text);
  const at = (document.line(path) ?? 1) - 1;
  const line = lines[at] ?? "";
  if (valueAt(document.value, path) !== false || !line.includes(mark) || /^[^#]*\{/.test(line)) return text;
  if (line.includes(mark + WAS_ON))
    return lines.with(at, line.replace(` ${mark}${WAS_ON}`, "").replace(/(=\s*)false/, "$1true")).join("");
  lines[at] = "";
  const table = path.slice(0, -1);
  const top = (document.line(table) ?? 1) - 1;
  if (lines[top]?.trimEnd().endsWith(`] ${mark}`)) {
    const isShared = Object.keys(valueAt(document.value, table) ?? {}).length > 1;
    lines[top] = isShared ? lines[top].replace(` ${mark}`, "") : "";
    if (!isShared && lines[top - 1]?.trim() === "") lines[top - 1] = "";
  }
  return lines.join("");
}

/** Puts the mark back on a switch that is known to be crosshook's: an agent that saves its settings drops all comments. */
export function markAgain(file: string, text: string, { path, mark }: MarkedSwitch): string {
  const document = documentOf(file, text);
  const lines = linesOf(text);
  const table = path.slice(0, -1);
  const [at = 0, top = 0] = [path, table].map((key) => (document.line(key) ?? 1) - 1);
  if (valueAt(document.value, path) !== false || lines[at]?.includes(mark)) return text;
  const isAlone = Object.keys(valueAt(document.value, table) ?? {}).length === 1;
  const isOurs = (index: number) => index === at || (index === top && isAlone);
  return lines
    .map((line, index) => (isOurs(index) ? line.replace(/^[^#{]*(?:false|\])(?=\s*$)/, `$& ${mark}`) : line))
    .join("");
}
