import { type Answer, type Hook, isRefusal, type Json, type JsonObject, type Refusal } from "@crosshook/core";
import { isObject } from "@crosshook/core/adapter";
import { answerTo, type Format } from "../format.ts";
import type { Script } from "./script.ts";

/** A place at which a script seems to refuse, and whether its agent takes that for a refusal. */
export interface Attempt {
  offset: number;
  /** The verdict as the script writes it. Absent when it refuses by its exit code alone. */
  verdict?: string;
  exitCode: number;
  heard: boolean;
  /** It ends the turn, so it cannot keep the agent going. */
  endsTurn?: boolean;
  /** It would be heard with a reason on stderr. */
  lacksReason?: boolean;
  /** It would be heard with exit code 0. */
  spoiltByExit?: boolean;
}

/** What people print although it is in no format. */
const INVENTED: readonly Refusal[] = [{ key: "approve", answer: { approve: false } }];

/** Each costs a pass over the script, and more of them tell nothing new. */
const MOST_VERDICTS = 50;
const REFUSING_WORD = /^(?:deny|denied|block|blocked|reject|rejected|refuse)$/i;

/** Finds `key: value` as JSON, jq, Python and JavaScript write it. A value that is not written out is `undefined`. */
export function valuesOf(key: string, code: string): { value: string | boolean | undefined; offset: number }[] {
  const pattern = new RegExp(
    `(?<![\\w.$-])${key}(?:\\\\?["']\\]?)?[ \\t]*(?::|(?<=\\] ?)=(?!=))\\s*(?:\\\\?["']([\\w -]+)\\\\?["']|([Ff]alse|[Tt]rue)\\b|(\\\\?["']{2}|null|None))?`,
    "g",
  );
  return [...code.matchAll(pattern)].flatMap(({ 1: word, 2: flag, 3: nothing, index }) =>
    nothing ? [] : { value: word ?? (flag === undefined ? undefined : /^t/i.test(flag)), offset: index },
  );
}

function verdictIn(answer: JsonObject, key: string): Json | undefined {
  return (
    answer[key] ??
    Object.values(answer)
      .filter(isObject)
      .map((inner) => verdictIn(inner, key))
      .find(Boolean)
  );
}

/** A sample answer as the script would print it: with its own words, and without the keys that it never names. */
function asWritten(sample: JsonObject, script: Script, key: string, verdict: Json): JsonObject {
  const entries = Object.entries(sample).flatMap(([name, value]): [string, Json | undefined][] => {
    if (name === key && !isObject(value)) return [[name, verdict]];
    const isNamed = script.imports || new RegExp(`\\b${name}\\b`).test(script.code);
    if (isObject(value)) {
      const inner = asWritten(value, script, key, verdict);
      return isNamed ? [[name, inner]] : Object.entries(inner);
    }
    const written = valuesOf(name, script.code).map((found) => found.value);
    const differs = written.length > 0 && written.every((text) => text !== undefined && text !== value);
    return isNamed ? [[name, differs ? written[0] : value]] : [];
  });
  return Object.fromEntries(entries);
}

// An answer that is refused for being invalid still refuses, so a failure beside the decision changes nothing.
const refuses = ({ decision }: Answer) => decision !== undefined && isRefusal(decision);

function printed({ key, answer }: Refusal, script: Script, hook: Hook, format: Format): Attempt[] {
  const sample = verdictIn(answer, key) ?? false;
  const takesAnyText = typeof sample === "string" && !REFUSING_WORD.test(sample);
  // A verdict that a helper is given stands elsewhere in the script.
  const passed = /["'](deny|block)["']/.exec(script.code)?.[1];
  return valuesOf(key, script.code)
    .slice(0, MOST_VERDICTS)
    .flatMap(({ value: written, offset }) => {
      const isKey = /(?:["']|[{,]\s*)$/.test(script.code.slice(Math.max(0, offset - 40), offset));
      const value = written ?? (isKey ? passed : undefined);
      const isVerdict = takesAnyText || (sample === false ? value === false : REFUSING_WORD.test(String(value)));
      if (!isVerdict) return [];
      const verdict = takesAnyText ? sample : (value as Json);
      const stdout = JSON.stringify(asWritten(answer, script, key, verdict));
      const next = script.endings.find((ending) => ending.offset > offset);
      const between = next && script.code.slice(offset, Math.min(next.offset, offset + 600));
      const follows =
        next &&
        between &&
        between.length < 600 &&
        !/^\s*(?:fi|else|esac|elif|def|function|except)\b|^\}$|catch|;;|\breturn\b./m.test(between);
      const exitCode = follows && written !== undefined ? next.code : 0;
      const taken = answerTo(format, hook, exitCode, stdout, exitCode === 2 ? "No" : "");
      const heard = refuses(taken);
      const spoiltByExit = !heard && refuses(answerTo(format, hook, 0, stdout));
      const shown = takesAnyText ? `"${key}"` : `"${key}": ${JSON.stringify(verdict)}`;
      return { offset, verdict: shown, exitCode, heard, spoiltByExit, endsTurn: taken.decision === "stop" };
    });
}

export function exitRefuses(code: number, hook: Hook, format: Format): boolean {
  const answer = answerTo(format, hook, code, "", "No");
  return refuses(answer) || (!!hook.failClosed && answer.failure !== undefined);
}

/** The ways in which a script refuses, in any format's manner. */
export function attemptsIn(script: Script, hook: Hook, format: Format, formats: readonly Format[]): Attempt[] {
  const shapes = [...[format, ...formats].flatMap(({ checker }) => checker.refusals(hook.event)), ...INVENTED];
  // A key that the hook's own format has is read in that format's shape.
  const distinct = shapes.filter(({ key }, index) => shapes.findIndex((shape) => shape.key === key) === index);
  const exits = script.endings.filter(({ code }) => code === 2);
  const listens = exits.length > 0 && exitRefuses(2, hook, format);
  // Some agents take exit 2 for a refusal only with a reason. A program that has failed will have given one.
  const mayGiveReason = script.imports || /&2|stderr|console\.(?:error|warn)|\|\| *exit 2|\bif !/.test(script.code);
  const stdout = /(?:\becho|\bprintf?|console\.log)\b(?! +"?\$\w+"? *\|)/.test(script.code) ? "No" : "";
  const heard = listens && (mayGiveReason || refuses(answerTo(format, hook, 2, stdout)));
  return [
    ...distinct.flatMap((shape) => printed(shape, script, hook, format)),
    ...exits.map(({ offset }) => ({ offset, exitCode: 2, heard, lacksReason: listens && !heard })),
  ];
}

/** Whether a script may refuse by a verdict or an exit code that it works out as it runs. */
export function mayRefuseUnseen({ code, imports }: Script, hook: Hook, format: Format): boolean {
  const isComputed = ({ key }: Refusal) => valuesOf(key, code).some(({ value }) => value === undefined);
  return (
    imports || /\bexit[ (]"?[$A-Za-z_](?!ain\()/.test(code) || format.checker.refusals(hook.event).some(isComputed)
  );
}
