import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { CrosshookError, errorCode } from "@crosshook/core";
import { withLock } from "./lock.ts";
import { replaceFile } from "./replace.ts";

/** A file's exact text, byte-order mark included, or `undefined` if there is no such file. */
export function readExactly(file: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    const notText = errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA";
    const fault = notText
      ? "is not UTF-8 text. Save it as UTF-8"
      : `cannot be read (${errorCode(error)}). Check its permissions`;
    throw new CrosshookError(`${file} ${fault}, then try again.`);
  }
}

/**
 * Changes a text file under a lock and in one step, so that neither a second writer nor a crash loses anything. Its mode
 * and a symbolic link to it survive; `newMode` is for a file that does not exist yet. Returns whether it changed.
 */
export function updateFile(
  file: string,
  change: (text: string | undefined) => string | undefined,
  newMode?: number,
): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return withLock(file, () => {
      const before = readExactly(file);
      const after = change(before);
      if (after === undefined || after === before) return false;
      replaceFile(file, after, newMode);
      return true;
    });
  } catch (error) {
    if (error instanceof CrosshookError) throw error;
    throw new CrosshookError(
      `${file} could not be written (${errorCode(error)}), and is as it was. Check its folder's permissions and free space.`,
    );
  }
}
