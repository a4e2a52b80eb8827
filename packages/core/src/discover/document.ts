import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { parse as parseToml, type TomlError } from "smol-toml";
import type { Document } from "../contract/hook.ts";
import type { JsonObject } from "../contract/json.ts";
import { MAX_DEPTH, nestsTooDeep, parseJson } from "../toolkit/json-text.ts";
import { firstLine } from "../toolkit/text.ts";
import { isObject, lazy, messageOf } from "../toolkit/values.ts";
import { jsonLines, lineFinder, tomlLines } from "./lines.ts";

export type Parsed = { document: Document; fault?: undefined } | { document?: undefined; fault: string; line?: number };

const EXPECTED: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a key in double quotes is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "text follows the closing }",
  UnexpectedEndOfString: "a string is not closed",
  UnexpectedEndOfComment: "a comment is not closed",
  InvalidEscapeCharacter: "a backslash in a string is not doubled",
  InvalidCharacter: "a string holds a raw tab or control character",
};

/** Parses a file's text, which has lost its byte-order mark in decoding. A fault never quotes the text. */
export function parseDocument(file: string, text: string, hadByteOrderMark = false): Parsed {
  return file.endsWith(".toml") ? parseTomlDocument(file, text) : parseJsonDocument(file, text, hadByteOrderMark);
}

function parseTomlDocument(file: string, text: string): Parsed {
  try {
    const value = parseToml(text, { integersAsBigInt: "asNeeded" }) as JsonObject;
    const lines = lazy(() => tomlLines(text));
    return { document: { file, text, value, strict: true, line: (path) => lines()(path) } };
  } catch (error) {
    // The rest of the message quotes the lines around the fault, secrets included.
    const cause = firstLine(messageOf(error))
      .replace("Invalid TOML document: ", "")
      // The parser takes the line break after a missing quote for a control character.
      .replace(
        /^control characters .* in strings$/,
        "a string is not closed on its line, or holds a control character",
      );
    return { fault: `is not valid TOML (${cause})`, line: (error as Partial<TomlError>).line };
  }
}

function parseJsonDocument(file: string, text: string, hadByteOrderMark: boolean): Parsed {
  const errors: ParseError[] = [];
  const tree = lazy(() => parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }));
  const strictValue = parseJson(text);
  let value = strictValue;
  if (value === undefined) {
    if (nestsTooDeep(text)) return { fault: `nests deeper than ${MAX_DEPTH} levels` };
    const root = tree();
    if (errors[0]) return describeSyntax(text, errors[0]);
    value = root ? getNodeValue(root) : {};
  }
  if (!isObject(value)) return { fault: "does not hold a JSON object", line: 1 };
  const lines = lazy(() => jsonLines(text, tree()));
  const strict = strictValue !== undefined && !hadByteOrderMark;
  return { document: { file, text, value, strict, line: (path) => lines()(path) } };
}

function describeSyntax(text: string, { error, offset }: ParseError): Parsed {
  const found = text.codePointAt(offset) ?? 0;
  const code = `U+${found.toString(16).toUpperCase().padStart(4, "0")}`;
  const stray = found > 126 || found < 32 ? `the character ${code}` : JSON.stringify(text[offset]);
  const cause =
    EXPECTED[printParseErrorCode(error)] ?? `${stray} is out of place; JSON takes plain spaces and straight quotes`;
  return { fault: `is not valid JSON (${cause})`, line: lineFinder(text)(offset) };
}
