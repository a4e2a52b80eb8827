import { getPriority } from "node:os";
import { isMainThread } from "node:worker_threads";

let lastMask = 0o077;

/** `process.umask()` clears the mask for an instant, in which another thread could create a file open to all. */
function currentMask(): number {
  if (!isMainThread) return process.umask();
  const mask = process.umask(lastMask);
  if (mask !== lastMask) process.umask(mask);
  lastMask = mask;
  return mask;
}

/** What a child inherits that this process can change, and that a helper's script does not set. */
export function heritage(): string {
  const ids = [process.getuid?.(), process.geteuid?.(), process.getgid?.(), process.getegid?.(), process.getgroups?.()];
  return `${currentMask()} ${getPriority()} ${ids}`;
}
