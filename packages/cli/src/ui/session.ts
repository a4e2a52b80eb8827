import { type Adapter, disabledLines, type Problem } from "@crosshook/core";
import {
  addedPathOf,
  check,
  controlHooks,
  coverageUnderEach,
  describeHook,
  type HookControl,
} from "@crosshook/sdk/manage";
import type { Item } from "./hook-list.ts";
import { lastRuns } from "./last-runs.ts";
import type { Span } from "./lines.ts";
import { reachSpans } from "./reach.ts";

/** All that the screen shows, as of one reading of the disk. */
export interface Snapshot {
  items: Item[];
  folder: string;
  trusted: boolean;
  /** The findings that belong to no listed hook: broken files and entries, for the most part. */
  otherFindings: readonly Problem[];
  findingsOf(id: string): readonly Problem[];
  /** For each agent, whether and how the hook runs there. */
  reachOf(id: string): readonly Span[];
  lastRunsOf(id: string): readonly Span[];
}

/** What the screen works with. */
export interface Session {
  control: HookControl;
  read(): Promise<Snapshot>;
}

export function sessionIn(cwd: string, adapters: readonly Adapter[]): Session {
  const control = controlHooks({ cwd, adapters });
  async function read(): Promise<Snapshot> {
    const loaded = control.load();
    const { hooks, place, switches } = loaded;
    // A row shows its own state.
    const findings = (await check({ adapters, cwd })).problems.filter(
      ({ code, hook }) => code !== "untrusted-project" && !(code === "switched-off" && hook),
    );
    const byHook = new Map<string | undefined, Problem[]>(hooks.map(({ id }) => [id, []]));
    const otherFindings = findings.filter((finding) => !byHook.get(finding.hook)?.push(finding));
    const files = new Set(hooks.map(({ source }) => source.file));
    const addedPaths = new Map([...files].map((file) => [file, addedPathOf(file, loaded)]));
    const items = hooks.map((hook): Item => {
      const own = byHook.get(hook.id) ?? [];
      return {
        row: describeHook(hook),
        addedPath: addedPaths.get(hook.source.file),
        listedAsDisabled: !hook.source.enforced && disabledLines(hook).some((line) => switches.disabled.has(line)),
        severity: (own.find(({ severity }) => severity === "error") ?? own[0])?.severity,
      };
    });
    const coverages = await coverageUnderEach({ adapters, roots: [cwd] });
    return {
      items,
      folder: place.gitRoot ?? place.start,
      trusted: place.folders.every(({ trusted }) => trusted),
      otherFindings,
      findingsOf: (id) => byHook.get(id) ?? [],
      reachOf: (id) => reachSpans(id, coverages),
      lastRunsOf: lastRuns(),
    };
  }
  return { control, read };
}
