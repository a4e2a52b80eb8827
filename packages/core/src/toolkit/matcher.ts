import type { Matcher } from "../contract/hook.ts";
import type { Result } from "../contract/json.ts";
import { messageOf } from "./values.ts";

export const MATCH_ALL: Matcher = { kind: "all" };

/**
 * Reads a matcher by the rule that the formats share: nothing or `*` selects everything, what `namesIn` accepts is a
 * list of exact names, and the rest is a regular expression that is not anchored.
 */
export function parseMatcher(
  text: string | undefined,
  namesIn?: (text: string) => string[] | undefined,
): Result<Matcher> {
  if (!text || text === "*") return { value: MATCH_ALL };
  const names = namesIn?.(text);
  return names ? { value: { kind: "names", names } } : regexMatcher(text);
}

/** The rule of the agents that are written in Rust: words between bars are exact names, and flags may lead a regex. */
export function rustMatcher(text: string | undefined): Result<Matcher> {
  // JavaScript has no inline flags, and these are the ones that people write.
  const [, flags, pattern = ""] = /^\(\?([ims]+)\)(.*)/s.exec(text ?? "") ?? [];
  if (flags) return regexMatcher(pattern, flags);
  return parseMatcher(text, (plain) => (/^[\w|]+$/.test(plain) ? plain.split("|") : undefined));
}

export function regexMatcher(source: string, flags = ""): Result<Matcher> {
  try {
    return { value: { kind: "regex", regex: new RegExp(source, flags) } };
  } catch (error) {
    const cause = messageOf(error).split(": ").at(-1)?.toLowerCase();
    return { fault: `the matcher ${JSON.stringify(source)} is not a valid regular expression (${cause})` };
  }
}
