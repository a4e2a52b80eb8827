import type { Place, ProjectFolder } from "../contract/discovery.ts";
import { gitRootOf, realFolder } from "./git.ts";
import { isAlwaysTrusted, type User } from "./trust.ts";

/** Works out the project folders of a session from the folders in which it started. */
export function placeOf(roots: readonly string[], user: User, isTrusted: (folder: string) => boolean): Place {
  const folders = new Map<string, ProjectFolder>();
  const starts = roots.map(realFolder).map((start) => {
    const found = gitRootOf(start);
    // A home folder kept in git is not the project of everything below it.
    const gitRoot = found && (found === start || !isAlwaysTrusted(found, user)) ? found : undefined;
    for (const path of [gitRoot ?? start, start]) {
      if (!folders.has(path)) folders.set(path, { path, trusted: isTrusted(path), isGitRoot: path === gitRoot });
    }
    return { start, gitRoot };
  });
  const home = realFolder(user.home);
  return { home, env: user.env, folders: [...folders.values()], start: home, ...starts[0] };
}
