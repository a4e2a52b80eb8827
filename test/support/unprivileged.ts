import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CLI, type CliOptions, type CliResult, crosshook, node } from "./cli.ts";
import type { Scratch } from "./scratch.ts";

const NOBODY = 65534;

/** Runs the CLI as a user whom permissions bind. Under root that is `nobody`, who is given the scratch folders. */
export function unprivileged(scratch: Scratch, args: readonly string[], options?: CliOptions): Promise<CliResult> {
  if (process.getuid?.() !== 0) return crosshook(scratch, args, options);
  const copy = join(scratch.root, "unprivileged");
  cpSync(dirname(CLI), copy, { recursive: true });
  execFileSync("chown", ["-hR", `${NOBODY}`, scratch.root]);
  const drop = `data:text/javascript,process.setuid(${NOBODY})`;
  return node(scratch, ["--import", drop, join(copy, basename(CLI)), ...args], options);
}
