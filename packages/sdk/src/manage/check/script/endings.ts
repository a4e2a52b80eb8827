/** A place at which a script exits with a number that is written out. */
export interface Ending {
  code: number;
  offset: number;
  /** The statements that lead up to it. */
  lead: string;
}

const EXIT = /(?:\b(?:exit|SystemExit)[ (] ?|\bexitCode ?= ?)(\d{1,3})\b(?=[ \t]*(?:[);}&|#'"`\r\n]|$))/g;
const RETURN = /\breturn (\d)[ \t]*;?$/gm;
const LEAD_LINES = 4;

export function endingsIn(code: string): Ending[] {
  const returnsItsCode = /(?:exit|SystemExit)\((?:await )?main\(/.test(code);
  const found = [...code.matchAll(EXIT), ...(returnsItsCode ? code.matchAll(RETURN) : [])];
  return found
    .sort((a, b) => a.index - b.index)
    .map(({ 1: number, index }, position) => {
      const before = code.slice(Math.max(found[position - 1]?.index ?? 0, index - 600), index);
      const lines = before.split("\n").filter((line) => line.trim() !== "");
      return { code: Number(number), offset: index, lead: lines.slice(-LEAD_LINES).join("\n") };
    });
}

const REFUSING =
  /(?<!non-|not |un)\b(?:block(?:ed|ing)|denied|refus(?:ed|ing)|rejected|not (?:allowed|permitted)|forbidden|prohibited|dangerous|protected)\b(?![_(]| *=)/i;
const OWN_TROUBLE = /\b(?:except|catch|trap|usage|command -v|not (?:found|installed|set)|is (?:required|missing))\b/i;
const TESTS_INPUT = /\bgrep\b|=~|== *["'*]|\bif .* in |\*\)|\.(?:test|includes|match|search|startswith|endswith)\(/i;

/** Whether the words before an exit tell of a refusal. For the script's own trouble, a failing exit code is right. */
export const soundsLikeRefusal = ({ lead }: Ending): boolean => REFUSING.test(lead) && !OWN_TROUBLE.test(lead);

/** Whether an exit follows from a test of some text, as a guard's refusal does. */
export const followsTest = ({ lead }: Ending): boolean => TESTS_INPUT.test(lead) && !OWN_TROUBLE.test(lead);
