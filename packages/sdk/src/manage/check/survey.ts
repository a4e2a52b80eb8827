import { type Adapter, type Hook, MatchBudget, type Matcher, selects } from "@crosshook/core";
import { cachedDisk, type Disk } from "./disk.ts";
import { type Format, studyFormat } from "./format.ts";
import type { Loaded } from "./load.ts";

/** All that the rules look at. */
export interface Survey extends Loaded {
  /** The formats whose adapters say enough to be checked. */
  formats: readonly Format[];
  formatNamed(format: string | undefined): Format | undefined;
  disk: Disk;
  /** Whether a hook's matcher, or another on its behalf, fits one of the subjects. */
  fits(hook: Hook, subjects: readonly string[] | undefined, matcher?: Matcher): boolean;
}

export async function surveyOf(loaded: Loaded, adapters: readonly Adapter[]): Promise<Survey> {
  const formats: Format[] = [];
  for (const adapter of adapters) {
    const checker = (await adapter.manage?.())?.check;
    const lane = loaded.lanes.find(({ format }) => format === adapter.format);
    if (checker && lane) formats.push(studyFormat(adapter, checker, lane, loaded.place));
  }
  // The matchers of a project that nobody trusts are tested too, so one that backtracks must not hang the check.
  const budget = new MatchBudget();
  return {
    ...loaded,
    formats,
    formatNamed: (format) => formats.find(({ adapter }) => adapter.format === format),
    disk: cachedDisk(),
    fits: (hook, subjects, matcher = hook.matcher) => !subjects || selects(matcher, subjects, hook, budget),
  };
}
