import { CrosshookError, type HookSet, type ImportSwitch, type Problem } from "@crosshook/core";
import { applyChange, type FileChange } from "../edits/changes.ts";
import { switchBack, switchOff } from "../edits/toml.ts";
import { readExactly } from "../files/update.ts";
import type { Agent } from "./agents.ts";
import { bridgeEntries, hooksOfScope, migratedInto, placeholdersFor, type Target, type Wanted } from "./entries.ts";
import { type HookFile, withEntries, withoutEntries } from "./hook-file.ts";
import {
  emptyFolderAbove,
  type Receipt,
  receiptFor,
  removeEmptyFolders,
  restoration,
  restored,
  saveReceipt,
} from "./receipts.ts";

/** A change to a file, and the receipt that goes with the file afterwards. */
export interface Step extends FileChange {
  receipt: Receipt;
}

/** A file that crosshook has a part in: how to put that in, and how to take it out. */
interface Part {
  file: string;
  add(text: string | undefined, wanted: readonly Wanted[], report: (problem: Problem) => void): string | undefined;
  remove(text: string | undefined): string | undefined;
}

function entriesPart(agent: Agent, set: HookSet, project: string | undefined): Part {
  const { context } = set;
  const { value: file, fault } = agent.installer.file(context, project);
  if (file === undefined) throw new CrosshookError(fault);
  const scope = project ? "project" : "user";
  const kept = placeholdersFor(migratedInto(file, set), agent, set);
  const hookFile: HookFile = { agent, context, kept, source: { file, scope, label: scope, project } };
  return {
    file,
    add: (text, wanted) => withEntries(text, wanted, hookFile),
    remove: (text) => withoutEntries(text, hookFile),
  };
}

function switchesPart(file: string, switches: readonly ImportSwitch[], { context }: HookSet): Part {
  return {
    file,
    add: (text, _, report) =>
      switches.reduce((current, each) => {
        const edited = switchOff(file, current, each);
        const message = `crosshook cannot set ${each.path.join(".")} in this layout, so the agent's own import stays on. Write it as a [${each.path.slice(0, -1).join(".")}] table, then install again.`;
        if (edited === undefined) report({ severity: "warning", file, message });
        return edited ?? current;
      }, text ?? ""),
    remove(text) {
      if (!text || !switches.some(({ mark }) => text.includes(mark))) return text;
      const rest = switches.reduceRight((current, each) => switchBack(file, current, each), text);
      return rest === "" && !context.files.isLink(file) ? undefined : rest;
    },
  };
}

/** In an order in which an interruption leaves a hook running twice, and never not at all. */
function partsOf(agent: Agent, set: HookSet, project: string | undefined): Part[] {
  const switches = project ? [] : (agent.installer.imports?.switches?.(set.context) ?? []);
  const inFile = (file: string) => switches.filter((each) => each.file === file);
  const files = [...new Set(switches.map(({ file }) => file))];
  return [entriesPart(agent, set, project), ...files.map((file) => switchesPart(file, inFile(file), set))];
}

export function planInstall(
  agent: Agent,
  set: HookSet,
  target: Target,
  exclusive: boolean,
  report: (problem: Problem) => void,
): Step[] {
  const { project } = target;
  // In a committed file, a placeholder would disarm the hook for a teammate who lacks crosshook.
  const silenced = project && !exclusive ? [] : hooksOfScope(set, project);
  const wanted = [...bridgeEntries(agent, target, exclusive), ...placeholdersFor(silenced, agent, set)];
  return partsOf(agent, set, project).map(({ file, add, remove }) => {
    const before = readExactly(file);
    const after = add(before, wanted, report);
    const earlier = receiptFor(file, set.place);
    const rest = remove(before);
    const isFirst = rest === before;
    const restore = restoration(remove(after), isFirst ? before : restored(rest, earlier));
    const emptyFolder = isFirst ? emptyFolderAbove(file, set.place) : earlier.emptyFolder;
    return { file, before, after, receipt: { emptyFolder, restore } };
  });
}

export function planUninstall(agent: Agent, set: HookSet, project: string | undefined): Step[] {
  return partsOf(agent, set, project)
    .toReversed()
    .map(({ file, remove }) => {
      const before = readExactly(file);
      const rest = remove(before);
      const receipt = receiptFor(file, set.place);
      return { file, before, after: rest === before ? before : restored(rest, receipt), receipt };
    });
}

export function applyInstall(steps: readonly Step[], { place }: HookSet): void {
  for (const step of steps) {
    applyChange(step);
    saveReceipt(step.file, step.receipt, place);
  }
}

export function applyUninstall(steps: readonly Step[], { place }: HookSet): void {
  for (const step of steps) applyChange(step);
  const kept = [place.home, ...place.folders.map(({ path }) => path), ...steps.map((step) => step.receipt.emptyFolder)];
  for (const { file, before, after } of steps) {
    if (before !== undefined && after === undefined) removeEmptyFolders(file, kept);
    saveReceipt(file, {}, place);
  }
}
