import { isAbsolute, join } from "node:path";
import { bridgedHost, type Declaration, isPlaceholder, lineOf, PLACEHOLDER_MATCHER } from "@crosshook/core";
import { parseShell, setsOf } from "@crosshook/core/adapter";
import { targetOf } from "../../describe.ts";
import { error, errorIf, type Finding, inFile, type Remark, warning } from "../finding.ts";
import type { Guest, HostView } from "../hosts.ts";
import type { Survey } from "../survey.ts";
import { importedCopies } from "./copies.ts";

const atEntry = (entry: Declaration, remark: Remark) => inFile(remark, entry.source.file, lineOf(entry));

function reinstall({ source }: Declaration, { adapter }: HostView): string {
  return `Run "crosshook install ${adapter.format}${source.project ? " --scope project" : ""}"`;
}

/** Whether an entry still finds crosshook. */
function lost(entry: Declaration, again: string, { disk, place }: Survey): Remark[] {
  const { project } = entry.source;
  const words =
    parseShell(targetOf(entry.handler))
      ?.commands.at(-1)
      ?.words.map(({ text }) => text) ?? [];
  const paths = words
    .slice(
      0,
      words.findIndex((word, index) => index > 0 && /^(run|exec)$/.test(word)),
    )
    .filter((word) => isAbsolute(word));
  const gone = paths.find((path) => !disk.file(path));
  const isOnPath = disk.onPath("crosshook", place.env.PATH, place.start);
  if (gone) {
    const cause = `This entry names ${gone}, which is gone${isOnPath ? ", so it depends on the agent's PATH" : ""}.`;
    return [errorIf(!isOnPath && !disk.file(paths.at(-1) ?? gone))("stale-bridge", cause, again)];
  }
  const searches = project && !words.some((word) => /^(npx|pnpm|yarn|bunx)$|crosshook\.cjs$/.test(word));
  if (!searches || isOnPath || disk.file(join(project, "node_modules", ".bin", "crosshook"))) return [];
  const cause = "This entry finds crosshook neither in the project nor on PATH, so its hooks do not run here.";
  return [warning("stale-bridge", cause, "Install @crosshook/cli in the project, or globally.")];
}

function staleEntries(view: HostView, survey: Survey): Finding[] {
  const { adapter, installer } = view;
  const calls = view.entries.filter((entry) => bridgedHost(entry));
  return setsOf(calls, ({ source }) => source.file).flatMap((entries) => {
    const [first] = entries;
    const again = `${reinstall(first, view)} again.`;
    const stranger = entries.find((entry) => bridgedHost(entry) !== adapter.format);
    if (stranger) {
      const cause = `This entry calls the bridge for ${bridgedHost(stranger)}, so it does nothing under ${adapter.title}.`;
      return atEntry(
        stranger,
        warning("stale-bridge", cause, `Remove it. ${reinstall(first, view)} for one that works.`),
      );
    }
    const lacking = Object.entries(installer.events).flatMap(([event, { covered }]) =>
      covered || entries.some((entry) => entry.event === event) ? [] : event,
    );
    const cause = `No entry calls the bridge on ${lacking.join(", ")}, so foreign hooks do not run there.`;
    const remarks = [
      ...lost(first, again, survey),
      ...(lacking.length > 0 ? [warning("stale-bridge", cause, again)] : []),
    ];
    return remarks.map((remark) => atEntry(first, remark));
  });
}

/** The entries of migrated hooks need crosshook as the bridge does. */
function staleWrappers({ adapter }: HostView, survey: Survey): Finding[] {
  const wrappers = survey.hooks.flatMap(({ wrappedIn }) => (wrappedIn?.format === adapter.format ? wrappedIn : []));
  return setsOf(wrappers, ({ source }) => source.file).flatMap(([first]) =>
    lost(first, 'Run "crosshook migrate" again.', survey).map((remark) => atEntry(first, remark)),
  );
}

/** What silences the agent's own import is a hole once nothing runs those hooks in its place. */
function staleSilencers(view: HostView, { context, documents }: Survey): Finding[] {
  const { adapter, installer, coverage } = view;
  const silenced = new Map<string, Guest>();
  for (const guest of view.guests) {
    const { hook } = guest.subject;
    const source = { ...hook.source, file: hook.source.migratedFrom ?? hook.source.file };
    const placeholder = installer.imports?.placeholder?.({ ...hook, source }, PLACEHOLDER_MATCHER, context);
    if (placeholder) silenced.set(`${placeholder.event}\0${placeholder.entry.command}`, guest);
  }
  const placeholders = view.entries.filter(isPlaceholder).flatMap((entry) => {
    const guest = silenced.get(`${entry.event}\0${entry.entry.command}`);
    if (!guest)
      return atEntry(entry, warning("stale-bridge", "This placeholder stands for a hook that is gone.", "Remove it."));
    if (guest.fate !== "unbridged" || guest.twin) return [];
    const cause = `This placeholder keeps ${adapter.title} from importing ${guest.subject.hook.name}, and no bridge runs that hook.`;
    return atEntry(entry, error("stale-bridge", cause, `${reinstall(entry, view)} again, or remove the placeholder.`));
  });
  const switches =
    view.entries.some(({ source }) => !source.project) || coverage.bridges.length > 0
      ? []
      : installer.imports?.switches?.(context);
  const leftOver = (switches ?? []).flatMap(({ file, path, mark }) => {
    const document = documents.get(file)?.document;
    const line = document?.line(path) ?? 0;
    if (!document?.text.split("\n")[line - 1]?.includes(mark)) return [];
    const cause = `crosshook switched this import off for the bridge, which is gone, so ${adapter.title} runs none of those hooks.`;
    return inFile(
      warning(
        "stale-bridge",
        cause,
        `Run "crosshook install ${adapter.format}", or "crosshook uninstall ${adapter.format}".`,
      ),
      file,
      line,
    );
  });
  return [...placeholders, ...leftOver.slice(0, 1)];
}

/** What is wrong with the way that an agent gets at foreign hooks. */
export function bridgeFindings(view: HostView, survey: Survey): Finding[] {
  const idle = view.coverage.problems.flatMap(({ file, message }) => {
    const entry = view.entries.find(({ source }) => source.file === file);
    const why = entry?.ignoredByAgent;
    const advice = entry && why && survey.formatNamed(entry.format)?.checker.ignoring?.(why, entry);
    const isBroken = why && (!advice || advice.kind === "flaw");
    return entry
      ? atEntry(
          entry,
          errorIf(isBroken)("bridge-off", message, "Change that, or no foreign hook runs through the bridge."),
        )
      : [];
  });
  return [
    ...idle,
    ...staleEntries(view, survey),
    ...staleWrappers(view, survey),
    ...staleSilencers(view, survey),
    ...view.guests.flatMap((guest) => importedCopies(guest, view)),
  ];
}
