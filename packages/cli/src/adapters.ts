import type { Adapter } from "@crosshook/core";
import { builtInAdapters } from "@crosshook/sdk/engine";

/** The adapters that a command works with. */
export async function loadAdapters(): Promise<readonly Adapter[]> {
  return builtInAdapters;
}
