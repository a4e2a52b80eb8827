import { resolve } from "node:path";
import { discover, type HookSet, type Problem } from "@crosshook/core";
import { builtInAdapters } from "../../engine/adapters.ts";
import { describeHook, type HookRow } from "../describe.ts";
import type { Change, ControlOptions, Workplace } from "./change.ts";
import { addPath, removePath } from "./paths.ts";
import { runSlashCommand } from "./slash.ts";
import { setEnabled } from "./switches.ts";
import { changeTrust, previewTrust, type TrustPreview } from "./trust.ts";
import { type Trial, tryHook } from "./try-hook.ts";

/**
 * The operations of the Hooks screen. They change Grok's own state files, so they outlast the process and hold for every
 * host. One that cannot be done rejects with a `CrosshookError` that says why.
 */
export interface HookControl {
  /** Reads every source afresh. */
  load(): HookSet;
  list(): { hooks: HookRow[]; problems: readonly Problem[] };
  /** Takes an id, or the start of one that only one hook has. */
  enable(id: string): Promise<Change>;
  disable(id: string): Promise<Change>;
  /** Adds a JSON file of Grok hooks, or a folder of them, for every project. */
  add(path: string): Promise<Change>;
  remove(path: string): Promise<Change>;
  /** What `trust` would do, to show before asking. */
  previewTrust(folder?: string): TrustPreview;
  trust(folder?: string): Promise<Change>;
  untrust(folder?: string): Promise<Change>;
  /** Runs one hook alone on a sample event. */
  tryHook(id: string, signal?: AbortSignal): Promise<Trial>;
  /** Answers one of `SLASH_COMMANDS` with text for the user, and any other input with `undefined`. */
  slashCommand(input: string): Promise<string | undefined>;
}

/** Manages the hooks that apply in a folder. */
export function controlHooks(options: ControlOptions = {}): HookControl {
  const { adapters = builtInAdapters } = options;
  const cwd = resolve(options.cwd ?? "");
  const load: Workplace["load"] = (more) => discover({ ...options, adapters, roots: [cwd], ...more });
  return controlOf({ cwd, adapters, load }, options.onChange);
}

export function controlOf(workplace: Workplace, onChange: ControlOptions["onChange"]): HookControl {
  const announced = async (change: () => Change) => {
    const result = change();
    if (result.changed) await onChange?.();
    return result;
  };
  const control: HookControl = {
    load: () => workplace.load(),
    list() {
      const { hooks, problems } = workplace.running?.() ?? workplace.load();
      return { hooks: hooks.map(describeHook), problems };
    },
    enable: (id) => announced(() => setEnabled(workplace, id, true)),
    disable: (id) => announced(() => setEnabled(workplace, id, false)),
    add: (path) => announced(() => addPath(workplace, path)),
    remove: (path) => announced(() => removePath(workplace, path)),
    previewTrust: (folder = ".") => previewTrust(workplace, folder),
    trust: (folder = ".") => announced(() => changeTrust(workplace, folder, true)),
    untrust: (folder = ".") => announced(() => changeTrust(workplace, folder, false)),
    tryHook: (id, signal) => tryHook(workplace, id, signal),
    slashCommand: (input) => runSlashCommand(control, input),
  };
  return control;
}
