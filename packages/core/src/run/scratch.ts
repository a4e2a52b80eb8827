import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Runtime } from "./runtime.ts";

/** Makes or adds to a private file in the session's scratch folder, and returns its path. */
export function scratchFile(runtime: Pick<Runtime, "scratchFolder">, name: string, content = ""): string {
  const path = join(runtime.scratchFolder(), name);
  appendFileSync(path, content, { mode: 0o600 });
  return path;
}

export interface TemporaryFolder {
  /** Makes the folder when it is first asked for. */
  path(): string;
  remove(): void;
}

export function temporaryFolder(): TemporaryFolder {
  let folder: string | undefined;
  return {
    path: () => (folder ??= mkdtempSync(join(process.getBuiltinModule("node:os").tmpdir(), "crosshook-"))),
    remove() {
      if (folder) rmSync(folder, { recursive: true, force: true });
      folder = undefined;
    },
  };
}
