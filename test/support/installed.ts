import { spawnSync } from "node:child_process";
import { cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CLI } from "./cli.ts";
import { bareEnv, type Scratch } from "./scratch.ts";

/** Puts a `crosshook` command in a folder, as a package manager does, and returns the folder. */
export function linkCli(scratch: Scratch, folder: string): string {
  const quoted = [process.execPath, CLI].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  return dirname(scratch.write(`${folder}/crosshook`, `#!/bin/sh\nexec ${quoted} "$@"\n`));
}

/** Installs from a copy of the command in a folder of this name, and returns a function that deletes the copy. */
export function installFromCopy(scratch: Scratch, name: string, ...args: string[]): () => void {
  const copy = join(scratch.root, name);
  cpSync(dirname(CLI), copy, { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [join(copy, basename(CLI)), "install", ...args], {
    cwd: scratch.project,
    env: bareEnv(scratch.home),
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`crosshook install exited ${status}: ${stderr}`);
  return () => rmSync(copy, { recursive: true });
}

export function link(scratch: Scratch, from: string, to: string): void {
  mkdirSync(dirname(scratch.path(from)), { recursive: true });
  symlinkSync(scratch.path(to), scratch.path(from));
}

/** Every file, folder and link of the home and the project, with modes and bytes. Caches are left out. */
export function snapshot({ home, project }: Scratch): Record<string, string> {
  const describe = (path: string) => {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return `link to ${readlinkSync(path)}`;
    return stats.isDirectory() ? "folder" : `${stats.mode.toString(8)} ${readFileSync(path, "latin1")}`;
  };
  const paths = [home, project].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => !/^\.(git|cache)(\/|$)/.test(name))
      .map((name) => join(folder, name)),
  );
  return Object.fromEntries(paths.map((path) => [path, describe(path)]));
}
