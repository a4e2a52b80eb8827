import type { Place } from "../contract/discovery.ts";
import type { SessionInfo } from "../contract/event.ts";
import type { Hook } from "../contract/hook.ts";

/** Whether a path is the folder or lies below it. Both must be absolute and normalised. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** A hook's project folder is the one that declares it. A user's hook belongs to where the session started. */
export function projectOf(hook: Hook, place: Place): string {
  return hook.source.project ?? place.start;
}

/** What `cwd` is to an agent that never leaves the folder in which it started. */
export function startOf({ roots, cwd }: SessionInfo): string {
  return roots[0] ?? cwd;
}
