import type { HookSet, Problem } from "@crosshook/core";
import { applyChange, type FileChange } from "../edits/changes.ts";
import { readExactly } from "../files/update.ts";
import type { Agent } from "./agents.ts";
import { bridgeEntries, hooksOfScope, placeholdersFor, type Target } from "./entries.ts";
import { partsOf } from "./parts.ts";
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
