import type { Adapter, DiscoverOptions, HookSet, Runtime } from "@crosshook/core";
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
  load(options?: Partial<Pick<DiscoverOptions, "roots" | "trust">>): HookSet;
  /** What a running session has loaded, which the files may no longer say. */
  running?(): Pick<HookSet, "hooks" | "problems">;
  /** Whether the host would trust a folder if the store said this of it. */
  trustIf?(folder: string, stored: boolean): boolean;
  skipsUserFiles?: boolean;
  /** How the host runs hooks. */
  runtime?: Pick<Runtime, "launcher" | "evaluate" | "resolve">;
}
