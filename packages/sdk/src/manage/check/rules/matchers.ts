import type { Hook } from "@crosshook/core";
import { regexMatcher } from "@crosshook/core/adapter";
import { error, errorIf, quoted, type Remark, warning } from "../finding.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";
import { diagnose, namesOf } from "./tool-names.ts";

/** The alternatives of a matcher, if it is a plain list of them. */
function partsOf({ matcher, matcherText = "" }: Hook): readonly string[] {
  if (matcher.kind === "names") return matcher.names.filter(Boolean);
  const list = /^\^?\((?:\?:)?([^()]*)\)\$?$/.exec(matcherText)?.[1] ?? matcherText;
  const parts = list.split(/\|(?![^(]*\))/);
  return parts.every((part) => regexMatcher(part).value) && !list.includes("[") ? parts : [matcherText];
}

function toolRemarks(subject: Subject, survey: Survey): Remark[] {
  const { hook, format } = subject;
  const names = namesOf(format);
  const flags = hook.matcher.kind === "regex" ? hook.matcher.regex.flags : undefined;
  const parts = partsOf(hook);
  const isLive = (part: string) => {
    if (flags === undefined) return names.includes(part);
    return survey.fits(
      hook,
      [...names, format.checker.mcp.example],
      parts.length === 1 ? hook.matcher : regexMatcher(part, flags).value,
    );
  };
  const dead = parts.flatMap((part) => {
    const diagnosis = isLive(part) ? undefined : diagnose(part, subject, survey);
    return diagnosis ? { part, ...diagnosis } : [];
  });
  const isAllDead = dead.length === parts.length;
  const harmful = dead.filter(({ meant, certain, foreign }) => {
    if (meant) return !survey.fits(hook, [meant, ...(format.checker.tools[meant] ?? [])]);
    // In a list that serves several agents, a tool that this one lacks costs nothing.
    return isAllDead || (certain && !foreign);
  });
  return harmful.slice(0, isAllDead ? 1 : undefined).map(({ part, why, remedy }) => {
    const cause = `In the matcher, ${quoted(part)} ${why}, so ${isAllDead ? "the hook never runs" : "that part selects nothing"}.`;
    return errorIf(isAllDead && dead.every(({ certain }) => certain))("dead-matcher", cause, remedy);
  });
}

/** Where a matcher is tested against a command's text, a tool's name in it is a slip. */
function commandRemarks({ hook, format }: Subject, { formats }: Survey): Remark[] {
  const { body } = format.show(hook.event);
  const isTool = (part: string) => /^[A-Z]/.test(part) && formats.some((each) => namesOf(each).includes(part));
  if (!("tool" in body) || body.tool?.actions[0]?.kind !== "shell" || !partsOf(hook).every(isTool)) return [];
  const cause = `On ${hook.event}, ${format.title} tests a matcher against the command, and ${quoted(hook.matcherText ?? "")} names a tool.`;
  return [warning("dead-matcher", cause, "Remove the matcher, or write a pattern for commands.")];
}

function remarksOn(subject: Subject, survey: Survey): Remark[] {
  const { hook, format } = subject;
  const { matcherText = "", event } = hook;
  const matches = format.checker.events[event]?.matches;
  if (/^(\*|\.\*|\.\+)?$/.test(matcherText)) return [];
  if (matches === "text") return commandRemarks(subject, survey);
  if (matches === undefined) {
    const cause = `${format.title} ignores a matcher on ${event}, so this hook always runs.`;
    return [warning("ignored-matcher", cause, "Remove the matcher, and let the script decide.")];
  }
  if (matches === "tool") return toolRemarks(subject, survey);
  if (survey.fits(hook, matches)) return [];
  const values = matches.map(quoted).join(" or ");
  const cause = `On ${event}, ${format.title} tests a matcher against ${values}, so ${quoted(matcherText)} never fits.`;
  const remedy = matches.length > 1 ? "Use one of those values." : "Remove the matcher, and let the script decide.";
  return [error("dead-matcher", cause, remedy)];
}

export function matcherRemarks(subject: Subject, survey: Survey): Remark[] {
  const { hook, format } = subject;
  const path = [...(hook.path ?? []).slice(0, format.checker.keys.group ? -2 : undefined), "matcher"];
  return remarksOn(subject, survey).map((remark) => ({ ...remark, path }));
}
