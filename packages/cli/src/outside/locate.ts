// Node's own search is not used: it follows NODE_PATH, and climbs out of a trusted folder.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { CrosshookError, type User } from "@crosshook/core";
import { quoteShell } from "@crosshook/core/adapter";
import { configFile } from "@crosshook/sdk/engine";
import { exports as exported } from "resolve.exports";
import type { Request } from "./config.ts";
import type { Project } from "./project.ts";

function entryOf(folder: string, subpath = "."): string {
  const file = join(folder, "package.json");
  const manifest = existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
  const [entry] = exported(manifest, subpath) ?? [subpath === "." ? (manifest.main ?? "index.js") : subpath];
  return join(folder, entry);
}

function atPath(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new CrosshookError(`there is no ${path}. Correct the path`);
  return stats.isDirectory() ? entryOf(path) : path;
}

/** The `node_modules` folders that crosshook itself is installed in, such as npm's global one. */
function besideCrosshook(): string[] {
  return [...__dirname.matchAll(/\/node_modules(?=\/)/g)].map(({ index }) => __dirname.slice(0, index)).reverse();
}

function inPackage({ specifier, file }: Request, user: User, project: Project): string {
  const [, name = specifier, subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(\/.*)?$/.exec(specifier) ?? [];
  const packageIn = (folder: string) => join(folder, "node_modules", name);
  const has = (folder: string) => existsSync(packageIn(folder));
  const home = dirname(file ?? configFile(user));
  const isUsual = home === dirname(configFile({ ...user, env: {} }));
  const homeIsSafe = isUsual ? !project.holdsHome : !project.untrustedAround(home);
  const trusted = project.folders.filter((folder) => folder.trusted).map(({ path }) => path);
  const found = [...(homeIsSafe ? [home] : []), ...besideCrosshook(), ...trusted.toReversed()].find(has);
  if (found) return entryOf(packageIn(found), `.${subpath}`);
  // Installing a stranger's package of that name would be the wrong remedy.
  if (existsSync(resolve(file ? home : ".", specifier)))
    throw new CrosshookError(`there is no such package. For the path, write ./${specifier}`);
  const untrusted = project.folders.find(({ path }) => has(path));
  const install = `Install it with "npm install --prefix ${quoteShell(home)} ${name}"`;
  throw new CrosshookError(
    untrusted
      ? `it is only in ${untrusted.path}, which is not trusted. ${install}, or run "crosshook trust" there`
      : `there is no such package. ${install}, or start a path with ./`,
  );
}

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/** The file to import for an adapter. It throws a `CrosshookError` that holds the cause and the remedy. */
export function locate(request: Request, user: User, project: Project, typed: boolean): string {
  const { specifier, file } = request;
  if (isAbsolute(specifier)) return atPath(specifier);
  if (specifier.startsWith("~/") && !project.holdsHome) return atPath(join(user.home, specifier.slice(2)));
  if (!isRelative(specifier)) return inPackage(request, user, project);
  if (file) return atPath(resolve(dirname(file), specifier));
  const untrusted = !typed && project.untrustedAround(".");
  if (untrusted) throw new CrosshookError(`${untrusted} is not trusted. Give the adapter's absolute path`);
  return atPath(resolve(specifier));
}
