import { firstLenientLine, type Hook, lineOf } from "@crosshook/core";
import { count, setsOf } from "@crosshook/core/adapter";
import { aboutHook, capitalised, error, type Finding, inFile, quoted, warning } from "../finding.ts";
import type { Survey } from "../survey.ts";

function ignored(hooks: [Hook, ...Hook[]], survey: Survey): Finding[] {
  const [{ ignoredByAgent: why = "", source, document, format, state, wrappedIn }] = hooks;
  const advice = survey.formatNamed(wrappedIn?.format ?? format)?.checker.ignoring?.(why, hooks[0]);
  if (advice?.kind === "harmless") return [];
  const cause = `${capitalised(why.split("; ")[0] ?? "")}, which costs ${count(hooks.length, "hook")}.`;
  if (advice?.kind === "approval") return [aboutHook(hooks[0], warning("awaiting-approval", cause, advice.remedy))];
  if (state === "off" && hooks[0].why === why) return [];
  const entryLine = Number(/ line (\d+)/.exec(why)?.[1]) || undefined;
  const isSyntax = document && !document.strict && !entryLine;
  const remedy =
    advice?.remedy ?? (entryLine ? "Mend that line." : isSyntax ? "Save it as plain JSON." : "Correct the file.");
  const line = advice?.line ?? entryLine ?? (isSyntax ? firstLenientLine(document.text) : lineOf(hooks[0]));
  return [inFile(error("dropped-by-agent", cause, remedy), source.file, line)];
}

function switchedOff(hooks: [Hook, ...Hook[]], { problems }: Survey): Finding[] {
  const [first] = hooks;
  if (problems.some(({ file, line }) => file === first.source.file && line === undefined)) return [];
  const [why, remedy] = (first.why ?? "").split("; ");
  const usual =
    first.state === "disabled"
      ? `Run "crosshook enable ${first.id}" if it should.`
      : "Remove that switch if they should.";
  const cause = `${count(hooks.length, "hook")} ${hooks.length > 1 ? "do" : "does"} not run: ${why}.`;
  return [aboutHook(first, warning("switched-off", cause, remedy ? `${capitalised(remedy)}.` : usual))];
}

function inForeignFile([first]: [Hook, ...Hook[]], survey: Survey): Finding[] {
  const owner = survey.formatNamed(survey.documents.get(first.source.file)?.format);
  const writtenFor = survey.formatNamed(first.format);
  if (!owner || !writtenFor) return [];
  const cause = `This entry has ${writtenFor.title}'s shape, so ${owner.title} does not load this file.`;
  const shape = owner.checker.keys.group
    ? "Put each handler in a group"
    : 'List each { "command": "…" } directly under its event';
  return [
    aboutHook(first, error("foreign-shape", cause, `${shape}, or move the entry to a file of ${writtenFor.title}'s.`)),
  ];
}

function missingPlugins({ formats, context }: Survey): Finding[] {
  return formats.flatMap(({ title, checker }) =>
    (checker.missingPlugins?.(context) ?? []).map(({ name, file, path }) => {
      const cause = `The plugin ${quoted(name)} is enabled but not installed, so any hooks that it has do not run.`;
      const remark = warning("missing-plugin", cause, `Install it in ${title}, or remove it here.`);
      return inFile(remark, file, context.files.document(file)?.line(path));
    }),
  );
}

function notChecked(hooks: [Hook, ...Hook[]]): Finding {
  const cause = `The ${hooks[0].format} adapter has no "manage.check", so its ${count(hooks.length, "hook")} could not be examined.`;
  return aboutHook(hooks[0], warning("not-checked", cause, 'Try its hooks with "crosshook fire".'));
}

/** What keeps sound hooks from running. Each cause is told once, however many hooks it costs. */
export function stateFindings(survey: Survey): Finding[] {
  const { hooks, untrusted } = survey;
  const waiting = setsOf(hooks, ({ source: { project = "" } }) => untrusted.has(project) && project).map((set) => {
    const cause = `${set[0].source.project} is not trusted, so crosshook does not run its ${count(set.length, "hook")}.`;
    return aboutHook(set[0], warning("untrusted-project", cause, 'Read them, and then run "crosshook trust" there.'));
  });
  return [
    ...setsOf(hooks, (hook) => hook.ignoredByAgent && `${hook.source.file}\0${hook.ignoredByAgent}`).flatMap((set) =>
      ignored(set, survey),
    ),
    ...setsOf(
      hooks,
      ({ imported, wrappedIn, source }) => imported && !wrappedIn && !source.plugin && source.file,
    ).flatMap((set) => inForeignFile(set, survey)),
    ...setsOf(
      hooks,
      ({ state, why, id, sharedLines }) =>
        (state === "off" && why) || (state === "disabled" && (sharedLines?.[0] ?? id)),
    ).flatMap((set) => switchedOff(set, survey)),
    ...missingPlugins(survey),
    ...setsOf(hooks, ({ format }) => !survey.formatNamed(format) && format).map(notChecked),
    ...waiting,
  ];
}
