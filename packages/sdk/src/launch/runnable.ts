import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Launch } from "@crosshook/core";

function located({ file, cwd, env }: Launch): string | undefined {
  const candidates = file.includes("/") ? [file] : env.PATH?.split(":").map((folder) => `${folder || "."}/${file}`);
  const found = candidates?.find((path) => statSync(resolve(cwd, path), { throwIfNoEntry: false }));
  // The `exec` of bash makes a relative path absolute, which a script would see in `$0`.
  return found?.startsWith("/") ? found : undefined;
}

function headOf(path: string): string {
  const head = Buffer.alloc(128);
  const descriptor = openSync(path, "r");
  try {
    return head.toString("utf8", 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

function isExecutable(path: string | undefined): path is string {
  if (!path || !statSync(path).isFile()) return false;
  accessSync(path, constants.X_OK);
  return true;
}

/**
 * Whether the system is going to start this program. A shell reports a failed `exec` in its own words and as an exit
 * code, so a doubtful launch is left to a plain spawn.
 */
export function isRunnable(launch: Launch, shell: string): boolean {
  try {
    // The folder may have gone while the launch waited in the queue.
    accessSync(launch.cwd, constants.X_OK);
    if (launch.file === shell) return true;
    const path = launch.file.startsWith("-") ? undefined : located(launch);
    if (!isExecutable(path)) return false;
    const head = headOf(path);
    // What has no `#!` must be a binary: each shell has its own way with other text.
    return head.startsWith("#!") ? isExecutable(/^#![ \t]*(\/[^ \t\n]*)/.exec(head)?.[1]) : head.includes("\0");
  } catch {
    return false;
  }
}
