import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Files } from "../contract/discovery.ts";
import { kindOf } from "./files.ts";

/** A folder's real path, so that a link cannot borrow trust and one folder has one name. */
export function realFolder(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** A folder and those above it, nearest first. */
export function* ancestry(folder: string): Generator<string> {
  for (let current = folder; ; current = dirname(current)) {
    yield current;
    if (dirname(current) === current) return;
  }
}

export function gitRootOf(folder: string): string | undefined {
  for (const candidate of ancestry(folder)) if (kindOf(join(candidate, ".git"))) return candidate;
  return undefined;
}

/** The main checkout of a linked worktree. Any folder can claim one, so the checkout must list the worktree too. */
export function mainCheckoutOf(root: string, files: Files): string | undefined {
  const pointer = join(root, ".git");
  const target = files.kind(pointer) === "file" ? /^gitdir: (.+)/.exec(files.text(pointer) ?? "")?.[1] : undefined;
  if (!target) return undefined;
  const record = realFolder(resolve(root, target));
  const gitFolder = dirname(dirname(record));
  if (basename(dirname(record)) !== "worktrees" || basename(gitFolder) !== ".git") return undefined;
  const listed = files.text(join(record, "gitdir"))?.trim();
  return listed && realFolder(dirname(resolve(record, listed))) === root ? dirname(gitFolder) : undefined;
}
