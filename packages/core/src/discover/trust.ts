import { dirname, join } from "node:path";
import type { Files } from "../contract/discovery.ts";
import type { Env } from "../contract/json.ts";
import { grokHome, switchIn } from "../grok/paths.ts";
import { isInside } from "../toolkit/paths.ts";
import { asObject, lazy } from "../toolkit/values.ts";
import { ancestry, gitRootOf, mainCheckoutOf, realFolder } from "./git.ts";

export interface User {
  home: string;
  env: Env;
}

export function trustStorePath(user: User): string {
  return join(grokHome(user), "trusted_folders.toml");
}

/** Grok reads this older list, a path to a line, until it has a store. */
export function legacyTrustedFolders(user: User, files: Files): string[] {
  const lines = files.text(join(grokHome(user), "trusted-hook-projects"))?.split("\n") ?? [];
  return lines.map((line) => line.trim()).filter((line) => line.startsWith("/"));
}

/** Grok records neither the home folder nor `/`, and trusts a session that starts in one. */
export function isAlwaysTrusted(folder: string, user: User): boolean {
  return folder === realFolder(user.home) || dirname(folder) === folder;
}

/** The folder under which trust in this one is recorded: its git root, unless that is the home folder. */
export function trustKey(folder: string, user: User): string {
  const root = gitRootOf(folder);
  return root && !isAlwaysTrusted(root, user) ? root : folder;
}

/** Returns a test of whether a folder, given by its real path, is trusted by Grok's store and rules. */
export function trustReader(user: User, files: Files): (folder: string) => boolean {
  const decisions = lazy(() => {
    const store = files.document(trustStorePath(user));
    if (!store) return new Map(legacyTrustedFolders(user, files).map((folder) => [folder, true]));
    const entries = Object.entries(asObject(store.value.folders));
    return new Map(entries.map(([key, entry]) => [key.replace(/(?<=.)\/$/, ""), asObject(entry).trusted === true]));
  });
  const gateIsOff = () =>
    asObject(files.document(join(grokHome(user), "config.toml"))?.value.folder_trust).enabled === false;

  function recorded(folder: string, followWorktree: boolean): boolean {
    const root = gitRootOf(folder);
    for (const candidate of ancestry(folder)) {
      const decision = decisions().get(candidate);
      if (decision !== undefined) return decision;
      // A grant stops at the edge of a checkout, so cloning into a trusted folder grants nothing.
      if (candidate === root) break;
    }
    const main = root && followWorktree ? mainCheckoutOf(root, files) : undefined;
    return main !== undefined && recorded(main, false);
  }

  return (folder) => {
    const gate = switchIn(user.env.GROK_FOLDER_TRUST);
    if (gate === false || isAlwaysTrusted(folder, user)) return true;
    const project = trustKey(folder, user);
    const storeIsTheProjects =
      isInside(project, realFolder(grokHome(user))) && !isInside(project, realFolder(user.home));
    return !storeIsTheProjects && ((gate === undefined && gateIsOff()) || recorded(folder, true));
  };
}
