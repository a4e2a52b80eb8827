import type { Adapter, DiscoverOptions, HookSet } from "@crosshook/core";
import type { HookRow } from "../describe.ts";

/** What a management operation did. */
export interface Change {
  /** Whether a file changed. */
  changed: boolean;
  /** What happened and what follows from it, a sentence or two to a line. */
  message: string[];
  /** The hooks that it concerns, as they are now. */
  hooks: HookRow[];
}

export interface ControlOptions extends Partial<Omit<DiscoverOptions, "roots">> {
  /** The folder whose hooks are managed. Relative paths start here. The default is the working folder. */
  cwd?: string;
  /** Called after an operation has changed a file: the moment for a host to reload. */
  onChange?(): unknown;
}

/** What each operation works with. */
export interface Workplace {
  cwd: string;
  adapters: readonly Adapter[];
  /** Reads every source afresh. */
  load(options?: Partial<DiscoverOptions>): HookSet;
}
