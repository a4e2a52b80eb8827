import { chmodSync, chownSync, lstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { CrosshookError } from "@crosshook/core";
import { requireWritable } from "./writable.ts";

/**
 * Writes a whole file or none of it, and keeps its mode, its owner and a link to it. Hold the file's lock. This is not
 * left to write-file-atomic, which takes a short write on a full disk for success and renames half a file into place.
 */
export function replaceFile(file: string, text: string, newMode?: number): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (!old && lstatSync(file, { throwIfNoEntry: false }))
    throw new CrosshookError(`${file} is a link to a file that does not exist. Mend or remove it, then try again.`);
  requireWritable(file);
  const target = old ? realpathSync(file) : file;
  // One name, so that the next write clears away what an interrupted one has left.
  const draft = `${target}.crosshook-draft`;
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, text, { flag: "wx", mode: old?.mode ?? newMode, flush: true });
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
