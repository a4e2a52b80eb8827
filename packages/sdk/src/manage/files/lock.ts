import { mkdirSync, rmdirSync, statSync } from "node:fs";
import { CrosshookError, errorCode } from "@crosshook/core";
import { pause } from "../../engine/stdin.ts";

/** Work under a lock takes milliseconds, so one this old was left by a process that died. */
const STALE_MS = 10_000;

function tryToTake(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

function isStale(lock: string): boolean {
  const stats = statSync(lock, { throwIfNoEntry: false });
  return !!stats && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS;
}

/** Does short, synchronous work on a file while no other crosshook process does. The file's folder must exist. */
export function withLock<T>(file: string, work: () => T): T {
  const lock = `${file}.crosshook-lock`;
  const giveUpAt = Date.now() + 3 * STALE_MS;
  while (!tryToTake(lock)) {
    if (Date.now() > giveUpAt)
      throw new CrosshookError(`${file} is locked. If no crosshook is running, remove ${lock}.`);
    // Breaking a lock has a lock of its own, so that two waiters do not each break it and both go ahead.
    if (isStale(lock)) withLock(lock, () => isStale(lock) && rmdirSync(lock));
    else pause(1 + Math.random() * 4);
  }
  try {
    return work();
  } finally {
    rmdirSync(lock);
  }
}
