import type { Launcher } from "@crosshook/core";
import { execaLauncher } from "./execa.ts";

/** A launcher that may hold processes of its own. */
export interface ClosableLauncher extends Launcher {
  /** Lets go of what is idle. Hooks that are running go on. */
  close(): void;
}

/** The SDK's way to start hooks. It loads and starts nothing until it is needed. */
export function createLauncher(): ClosableLauncher {
  return Object.assign<Launcher, { close(): void }>((launch) => execaLauncher(launch), { close() {} });
}
