// Uninstalling cuts out the entries, and whatever they leave empty. That restores the bytes unless something was empty
// to begin with: a list, a file, a folder. A receipt notes just those differences, and nothing of a file's content.
import { createHash } from "node:crypto";
import { readdirSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { CrosshookError, type User } from "@crosshook/core";
import { asObject, isInside, parseJson } from "@crosshook/core/adapter";
import { diffChars } from "diff";
import { stateFolder } from "../../engine/folders.ts";
import { applyChange } from "../edits/changes.ts";
import { type Splice, spliced } from "../edits/json-tree.ts";
import { readExactly } from "../files/update.ts";
import { folderAbove } from "../files/writable.ts";

export interface Receipt {
  /** The folder above the file that was there, and empty, before the install. */
  emptyFolder?: string;
  /** What to put back into the text that uninstalling leaves, if that text has this hash. */
  restore?: { sha256: string; splices: Splice[] };
}

type Receipts = { version: 1; emptyFolder?: string; files: Record<string, Receipt | undefined> };

const storeOf = (user: User) => join(stateFolder(user), "installs.json");
const hashOf = (text = "") => createHash("sha256").update(text).digest("hex");

function receiptsIn(text: string | undefined): Receipts {
  const stored = asObject(parseJson(text ?? ""));
  return { version: 1, ...stored, files: asObject(stored.files) } as Receipts;
}

/** Uninstalling works without receipts, so a store that cannot be read or written must not stand in the way. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof CrosshookError) return undefined;
    throw error;
  }
}

export function receiptFor(file: string, user: User): Receipt {
  return receiptsIn(ifPossible(() => readExactly(storeOf(user)))).files[file] ?? {};
}

/** The text that uninstalling has left, with what was there before the install put back. */
export function restored(text: string | undefined, { restore }: Receipt): string | undefined {
  return restore?.sha256 === hashOf(text) ? spliced(text ?? "", restore.splices) : text;
}

/** How to get from the text that uninstalling would leave to the original. */
export function restoration(left: string | undefined, original: string | undefined): Receipt["restore"] {
  if (left === original || original === undefined) return undefined;
  const splices: Splice[] = [];
  let at = 0;
  for (const { added, removed, value } of diffChars(left ?? "", original)) {
    if (added || removed) splices.push(added ? [at, at, value] : [at, at + value.length, ""]);
    if (!added) at += value.length;
  }
  return { sha256: hashOf(left), splices: splices.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

/** The nearest folder above a file that exists, if it is empty and would be taken for one that crosshook made. */
export function emptyFolderAbove(file: string, { home }: User): string | undefined {
  const folder = folderAbove(file);
  return !isInside(folder, home) && readdirSync(folder).length === 0 ? folder : undefined;
}

/** Removes the folders above a file that are empty, up to the first that holds one of `kept`. */
export function removeEmptyFolders(file: string, kept: readonly (string | undefined)[]): void {
  try {
    for (let folder = dirname(file); !kept.some((path) => path && isInside(folder, path)); folder = dirname(folder))
      rmdirSync(folder);
  } catch {
    // The folder holds something, or is a link: it stays, and so do those above it.
  }
}

/** Stores a file's receipt. An empty one is not kept, nor is an empty store. */
export function saveReceipt(file: string, receipt: Receipt, user: User): void {
  ifPossible(() => writeReceipt(file, receipt, user));
}

function writeReceipt(file: string, receipt: Receipt, user: User): void {
  const store = storeOf(user);
  const before = readExactly(store);
  const receipts = receiptsIn(before);
  receipts.files = { ...receipts.files, [file]: receipt.emptyFolder || receipt.restore ? receipt : undefined };
  const isEmpty = Object.values(receipts.files).every((entry) => entry === undefined);
  if (before === undefined && isEmpty) return;
  if (before === undefined) receipts.emptyFolder = emptyFolderAbove(store, user);
  applyChange({ file: store, before, after: isEmpty ? undefined : `${JSON.stringify(receipts, null, 2)}\n` });
  if (isEmpty) removeEmptyFolders(store, [user.home, receipts.emptyFolder]);
}
