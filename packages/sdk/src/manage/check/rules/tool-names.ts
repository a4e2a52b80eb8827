import { quoted } from "../finding.ts";
import type { Format } from "../format.ts";
import { nearest, plain } from "../nearest.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";

export interface Diagnosis {
  why: string;
  remedy: string;
  /** It is not just a tool that crosshook has not heard of. */
  certain: boolean;
  /** The tool that was meant. The part does no harm if the rest of the matcher selects that. */
  meant?: string;
  /** It is another agent's tool. */
  foreign?: boolean;
}

export const namesOf = ({ checker }: Format): string[] =>
  Object.entries(checker.tools).flatMap(([name, aliases]) => [name, ...aliases]);

/** This format's name for the tool that another format calls `name`. */
export function foreignTool(
  name: string,
  format: Format,
  survey: Survey,
): { owner: Format; meant?: string } | undefined {
  const owners = survey.formats.filter((other) => other !== format && Object.hasOwn(other.checker.tools, name));
  const [owner] = owners;
  return owner && { owner, meant: format.toolFor(owner.kindOf(name)) };
}

/** What is wrong with a part of a matcher that selects none of the built-in tools. It may be right for an MCP tool. */
export function diagnose(part: string, { hook, format }: Subject, survey: Survey): Diagnosis | undefined {
  const { title, checker } = format;
  const names = namesOf(format);
  const isRegex = hook.matcher.kind === "regex";
  const word = part.replace(/^\^|\$$|\.\*$/g, "");
  const use = (meant: string) => `Write ${quoted(meant)}.`;
  const tool = /^(\w+)(?:\\?\((?!\?)|:)/.exec(part)?.[1];
  if (tool && survey.formats.some((other) => namesOf(other).includes(tool))) {
    const where = checker.conditionKey
      ? `put the rule in the handler's "${checker.conditionKey}"`
      : "test the rest in the script";
    return {
      why: "is a permission rule, but a matcher sees only the tool's name",
      remedy: `Match the tool alone, and ${where}.`,
      certain: true,
    };
  }
  const sample = word.replace(/\.[*+]/g, "x") + (isRegex && !part.endsWith("$") ? "x" : "");
  if (
    checker.mcp.pattern.test(sample) ||
    (isRegex && checker.mcp.pattern.test(`${sample}__x`) && !part.endsWith("$") && /^mcp/i.test(word))
  )
    return undefined;
  if (/^mcp[_:]/i.test(word)) {
    const isOwnPrefix = word.slice(0, 4) === checker.mcp.example.slice(0, 4);
    if (isRegex && isOwnPrefix) return undefined;
    const remedy = isOwnPrefix
      ? `Name the tool too, or write ${quoted(`${word.replace(/_+$/, "")}__.*`)}.`
      : "Write it in that form.";
    return { why: `fits no MCP tool, which ${title} names ${checker.mcp.example}`, remedy, certain: true };
  }
  if (/^[^[(?{]*(?:[ ,/"]|\\\.)[^?*]|^ | $|^\.\w+$/.test(word) && !word.includes("|"))
    return {
      why: "is no tool's name, which is all that a matcher sees here",
      remedy: "Put | between the names of tools, with no spaces, and test the rest in the script.",
      certain: true,
    };
  if (!/^[\w-]+$/.test(word)) return undefined;
  // A pattern that is not anchored may be meant for a part of an MCP tool's name.
  const mayBeMcp = isRegex && !hook.matcherText?.startsWith("^") && word === word.toLowerCase();
  const sameLetters = names.find((name) => plain(name) === plain(word));
  if (sameLetters)
    return {
      why: "is not spelt as the tool is, and case counts",
      remedy: use(sameLetters),
      certain: !mayBeMcp,
      meant: sameLetters,
    };
  const { owner, meant = nearest(word, names) } = foreignTool(word, format, survey) ?? {};
  const remedy = meant ? use(meant) : `Name one of ${title}'s tools.`;
  if (owner)
    return {
      why: `is ${owner.title}'s name for a tool, not ${title}'s`,
      remedy,
      certain: !mayBeMcp,
      meant,
      foreign: true,
    };
  return mayBeMcp ? undefined : { why: `is not a tool that ${title} is known to have`, remedy, certain: false, meant };
}
