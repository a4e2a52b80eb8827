import type { Flaw, Json, JsonObject } from "@crosshook/core";
import { asObject, asString, isObject, lookUp, valueAt } from "@crosshook/core/adapter";
import { asRemark, error, type Finding, type FindingCode, inFile, quoted, type Remark } from "../finding.ts";
import type { Format } from "../format.ts";
import { nearest } from "../nearest.ts";
import type { Survey } from "../survey.ts";
import { misspeltKeys } from "./keys.ts";

const CODES: Readonly<Record<Flaw["kind"], FindingCode>> = {
  table: "invalid-entry",
  shape: "invalid-entry",
  handler: "invalid-entry",
  event: "unknown-event",
  matcher: "invalid-matcher",
  idle: "ignored-key",
};

/** This format's name for an event that is misspelt, or that is another format's. */
export function eventMeant(name: string, format: Format, { formats }: Survey): string | undefined {
  const own = Object.keys(format.checker.events);
  const translations = formats.flatMap((other) => {
    const theirs = other === format ? undefined : nearest(name, other.showings.keys(), Number.POSITIVE_INFINITY);
    const body = theirs && other.showings.get(theirs)?.[0]?.body;
    const shown = [...format.showings].filter(([, showings]) => showings.some((showing) => showing.body === body));
    // Of two events for one happening, the later one here is the wider: a stop, not the reply before it.
    return shown.slice(-1).map(([event]) => event);
  });
  return nearest(name, own, Number.POSITIVE_INFINITY) ?? translations[0] ?? nearest(name, own, 3);
}

/** A key that is missing may be there in another spelling. */
function withSlip(remark: Remark, entry: JsonObject, keys: readonly string[]): Remark {
  const [slip] = misspeltKeys(entry, keys);
  return slip ? { ...remark, remedy: `Write ${quoted(slip.meant)} in place of ${quoted(slip.key)}.` } : remark;
}

function aboutShape(entry: Json | undefined, remark: Remark, format: Format, { formats }: Survey): Remark {
  if (!isObject(entry)) return remark;
  const { group, handler } = format.checker.keys;
  const isGroup = Array.isArray(entry.hooks);
  const isForeign = group ? entry.command !== undefined && entry.hooks === undefined : isGroup;
  const owners = formats.filter(({ checker }) => !checker.keys.group === !!group).map(({ title }) => title);
  if (isForeign && owners.length > 0)
    return {
      ...remark,
      code: "foreign-shape",
      cause: `This entry has the shape of a ${owners.at(-1)} file: ${remark.cause.charAt(0).toLowerCase()}${remark.cause.slice(1)}`,
    };
  return withSlip(remark, entry, group ? ["hooks"] : handler);
}

function improved(remark: Remark, { kind, path, event }: Flaw, root: Json, format: Format, survey: Survey): Remark {
  const last = path.at(-1);
  if (kind === "event") {
    const meant = eventMeant(String(last), format, survey);
    const list = Object.keys(format.checker.events).join(", ");
    return { ...remark, remedy: meant ? `Write ${quoted(meant)}.` : `Use one of its events: ${list}.` };
  }
  const text = last === "matcher" ? asString(valueAt(root, path)) : undefined;
  if (text !== undefined && kind !== "idle") {
    const isTool = lookUp(format.checker.events, event ?? "")?.matches === "tool";
    const hint = isTool ? "It is tested against the tool's name" : "It is no file pattern";
    return error("invalid-matcher", remark.cause, `${hint}: write .* for any text, and \\ before a bracket.`);
  }
  if (kind === "shape" && typeof last === "number") return aboutShape(valueAt(root, path), remark, format, survey);
  if (kind !== "handler") return remark;
  const entry = asObject(valueAt(root, path.slice(0, path.findLastIndex((part) => typeof part === "number") + 1)));
  if (valueAt(root, path) !== undefined) return remark;
  return format.checker.keys.group
    ? withSlip(remark, entry, [String(last)])
    : aboutShape(entry, remark, format, survey);
}

/** The loader's own problems, with what more can be said of them. */
export function loaderFindings(survey: Survey): Finding[] {
  return survey.problems.flatMap((problem) => {
    const { flaw, format: name } = survey.flaws.get(problem) ?? {};
    const format = survey.formatNamed(name);
    const document = survey.documents.get(problem.file ?? "")?.document;
    // The rule on matchers says the same, and names the hook.
    if (format && flaw?.kind === "idle" && flaw.path.at(-1) === "matcher") return [];
    const remark = asRemark(problem, flaw ? CODES[flaw.kind] : "unreadable-file");
    const better = flaw && format && document ? improved(remark, flaw, document.value, format, survey) : remark;
    return inFile(better, problem.file, problem.line, problem.hook);
  });
}
