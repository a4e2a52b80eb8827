import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { CrosshookError } from "@crosshook/core";

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    // Root may write anything, but the mode still says what the owner wants.
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

/** The nearest folder above a file that exists. */
export function folderAbove(file: string): string {
  let folder = dirname(file);
  while (!existsSync(folder)) folder = dirname(folder);
  return folder;
}

/** Throws unless a file may be changed. Renaming a draft over it would heed only its folder's permissions. */
export function requireWritable(file: string): void {
  const target = existsSync(file) ? realpathSync(file) : undefined;
  const locked = [folderAbove(file), ...(target ? [target, dirname(target)] : [])].find((path) => !mayWrite(path));
  if (locked === undefined) return;
  const what = locked === file ? "it" : locked;
  throw new CrosshookError(`${file} was left alone: ${what} is read-only. Make that writable, then try again.`);
}
