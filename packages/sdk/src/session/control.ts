import { lanesOf, load, trusts } from "../hooks/load.ts";
import type { Workplace } from "../manage/control/change.ts";
import { controlOf, type HookControl } from "../manage/control/control.ts";
import type { Channel } from "./channel.ts";

/** Management as one session sees it: its folder, home, sources, trust and skills. */
export function controlSession(channel: Channel): HookControl {
  const { workspace } = channel;
  const { options, engine } = workspace;
  const { cwd, sources, trust } = options;
  const workplace: Workplace = {
    cwd,
    adapters: engine.adapters,
    load(more = {}) {
      const set = load({ ...options, cwd: more.roots?.[0] ?? cwd, trust: more.trust ?? trust });
      const lanes = lanesOf(set, channel.added(), engine.chosen);
      return { ...set, lanes, hooks: lanes.flatMap(({ hooks }) => hooks) };
    },
    running: () => ({ hooks: channel.lanes().flatMap(({ hooks }) => hooks), problems: workspace.files().problems }),
    trustIf: (folder, stored) => trusts(trust, folder, () => stored),
    skipsUserFiles: sources?.includes("user") === false,
    runtime: { launcher: engine.launcher, evaluate: options.evaluate, resolve: options.resolve },
  };
  return controlOf(workplace, () => workspace.reload());
}
