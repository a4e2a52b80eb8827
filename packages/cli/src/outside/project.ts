// An adapter is code. Some agents let a project set variables for hooks, so here no variable may vouch for a project.
import { hookFiles, placeOf, realFolder, trustReader, type User } from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";

/** The project in which the command runs. */
export interface Project {
  folders: readonly { path: string; trusted: boolean }[];
  /** The untrusted folder that holds this path, if one does. */
  untrustedAround(path: string): string | undefined;
  /** Whether HOME leads into the project's checkout. */
  holdsHome: boolean;
}

function accountHome(): string {
  try {
    return realFolder(process.getBuiltinModule("node:os").userInfo().homedir);
  } catch {
    return "/";
  }
}

export function projectAt(roots: readonly string[], user: User): Project {
  const home = realFolder(user.home);
  const account = { home: accountHome(), env: {} };
  const holdsHome = placeOf(roots, account, () => false).folders.some(
    ({ path, isGitRoot }) => isGitRoot && isInside(path, home) && !isInside(path, account.home),
  );
  const stored = trustReader(
    { home, env: { GROK_HOME: user.env.GROK_HOME } },
    hookFiles(() => {}),
  );
  const { folders } = placeOf(roots, holdsHome ? account : user, (folder) => !holdsHome && stored(folder));
  return {
    folders,
    holdsHome,
    untrustedAround(path) {
      const real = realFolder(path);
      return folders.find((folder) => !folder.trusted && isInside(folder.path, real))?.path;
    },
  };
}
