import type { JsonObject, JsonPath } from "@crosshook/core";
import { asObject, valueAt } from "@crosshook/core/adapter";
import { errorIf, quoted, type Remark, warning } from "../finding.ts";
import { nearest, plain } from "../nearest.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";

const WITH_UNIT = /(?<=timeout)(?:ms|millis|milliseconds|s|secs?|seconds)$/;

/** The keys of an object that are nearly one of the known keys that it lacks. */
export function misspeltKeys(object: JsonObject, known: readonly string[]): { key: string; meant: string }[] {
  const lacking = known.filter((key) => !Object.hasOwn(object, key));
  return Object.keys(object).flatMap((key) => {
    if (known.includes(key)) return [];
    const meant = nearest(key === "cmd" ? "command" : plain(key).replace(WITH_UNIT, ""), lacking);
    return meant ? { key, meant } : [];
  });
}

function keysOf(object: JsonObject, at: JsonPath, level: "group" | "handler", subject: Subject, survey: Survey) {
  const { title, checker } = subject.format;
  const known = checker.keys[level] ?? [];
  const elsewhere = checker.keys[level === "group" ? "handler" : "group"] ?? [];
  const slips = misspeltKeys(object, known);
  return Object.entries(object).flatMap(([key, value]): Remark | [] => {
    if (known.includes(key)) return [];
    const place = { path: [...at, key] };
    const ignores = `${title} ignores ${quoted(key)}`;
    const owner = survey.formats.find((other) => other.checker.keys[level]?.includes(key));
    const meant = slips.find((slip) => slip.key === key)?.meant;
    if (meant && !owner) {
      const unit = meant === "timeout" ? `, in ${checker.timeoutUnit}` : "";
      return warning("misspelt-key", `${ignores}.`, `Write ${quoted(meant)}${unit}.`, place);
    }
    if ((key === "enabled" && value === false) || (key === "disabled" && value === true))
      return warning(
        "ignored-key",
        `${ignores}, so this hook still runs.`,
        'Use "crosshook disable", or remove the hook.',
        place,
      );
    if (!value || (Array.isArray(value) && value.length === 0)) return [];
    if (elsewhere.includes(key)) {
      // A group may repeat what its handler says, and the reverse.
      const other = level === "group" ? subject.hook.entry[key] : subject.hook.matcherText;
      const remedy = level === "group" ? 'Move it into the entries of "hooks".' : 'Move it out, beside "hooks".';
      return other === value ? [] : warning("ignored-key", `${ignores} on a ${level}.`, remedy, place);
    }
    if (!owner) return [];
    const remedy = key === "args" ? 'Put the arguments into "command".' : "Remove it, or let the script see to it.";
    return warning("ignored-key", `${ignores}, which is ${owner.title}'s.`, remedy, place);
  });
}

/** Keys that were meant to do something and do not. Those that only describe are left alone. */
export function keyRemarks(subject: Subject, survey: Survey): Remark[] {
  const { hook, format } = subject;
  const { entry, path = [], document } = hook;
  // The group around a migrated hook is another format's.
  const groupPath = path.slice(0, -2);
  const group = format.checker.keys.group && !hook.wrappedIn ? asObject(valueAt(document?.value, groupPath)) : {};
  return [
    ...keysOf(group, groupPath, "group", subject, survey),
    ...keysOf(entry, path, "handler", subject, survey),
    ...(format.checker.idleOptions?.(hook) ?? []).map(({ key, cause, remedy, fatal }) =>
      errorIf(fatal)(fatal ? "never-runs" : "ignored-key", cause, remedy, { key }),
    ),
  ];
}
