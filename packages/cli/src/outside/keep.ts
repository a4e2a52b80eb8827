import { join, resolve } from "node:path";
import type { User } from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";
import { configFile } from "@crosshook/sdk/engine";
import { applyChange, planAdapterList } from "@crosshook/sdk/manage";
import { shortPath } from "../print/terminal.ts";
import { configured } from "./config.ts";
import { loadRequest } from "./load.ts";
import { isRelative } from "./locate.ts";
import { type Project, projectAt } from "./project.ts";

/** A name for an adapter that leads to it from any folder. */
async function lasting(specifier: string, user: User, project: Project): Promise<string> {
  const { file } = await loadRequest({ specifier }, user, project, true);
  if (isRelative(specifier)) return resolve(specifier);
  return project.folders.some(({ path }) => isInside(join(path, "node_modules"), file)) ? file : specifier;
}

/** Returns the function that adds these adapters to the user's configuration. */
export async function planToKeep(
  specifiers: readonly string[],
  user: User,
  configs: readonly string[],
): Promise<() => void> {
  const project = projectAt(["."], user);
  const names = await Promise.all(specifiers.map((specifier) => lasting(specifier, user, project)));
  // Only one file's list counts, so a new list must not hide the one in use.
  const [listed] = configured(
    configs,
    user,
    () => project,
    () => {},
  );
  const change = planAdapterList(listed?.file ?? configFile(user), names);
  return () => {
    if (change.before === change.after) return;
    applyChange(change);
    process.stderr.write(`The entries need what --adapter named, so ${shortPath(change.file)} now lists it.\n`);
  };
}
