import {
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { borrowBuffer } from "./buffer.ts";

/** What V8 compiled of one chunk, and the kinds of call that it did so for. */
export interface Compiled {
  code: Buffer;
  uses: string[];
}

const MOST_FILES = 40;
const PART_SIZE = 65_536;

/** A relative value counts as unset, as the XDG specification says. */
export function cacheFolder(): string | undefined {
  const { XDG_CACHE_HOME: base, HOME: home } = process.env;
  if (base?.startsWith("/")) return `${base}/crosshook`;
  return home?.startsWith("/") ? `${home}/.cache/crosshook` : undefined;
}

/**
 * A file is a line of uses and the code, and then both again. V8 has no checksum and runs damaged code, and comparing
 * two copies takes less time than loading a module that can hash.
 */
export function readCompiled(file: string): Compiled | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    const { uid, mode, size } = fstatSync(descriptor);
    // It is code, so nobody else may have written it.
    if (uid !== process.geteuid?.() || (mode & 0o077) !== 0 || size % 2) return undefined;
    const bytes = borrowBuffer(size / 2);
    if (readSync(descriptor, bytes, 0, bytes.length, null) !== bytes.length || !follows(descriptor, bytes))
      return undefined;
    const lineEnd = bytes.indexOf(10);
    return { uses: JSON.parse(bytes.toString("utf8", 0, lineEnd)), code: bytes.subarray(lineEnd + 1) };
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Whether the file goes on with these bytes. */
function follows(descriptor: number, bytes: Buffer): boolean {
  const part = Buffer.allocUnsafeSlow(PART_SIZE);
  for (let at = 0; at < bytes.length; at += PART_SIZE) {
    const read = readSync(descriptor, part, 0, PART_SIZE, null);
    if (!part.subarray(0, read).equals(bytes.subarray(at, at + PART_SIZE))) return false;
  }
  return true;
}

/** Whether the folder is the user's, as it is not under `sudo`, and lies outside the project. */
export function mayWriteIn(folder: string): boolean {
  const within = (path = "") => `${path}/`.startsWith(`${process.cwd().replace(/\/$/, "")}/`);
  if (within(folder) && !within(process.env.HOME)) return false;
  for (let nearest = folder; ; nearest = dirname(nearest)) {
    const stats = statSync(nearest, { throwIfNoEntry: false });
    if (stats) return stats.uid === process.geteuid?.() && (nearest !== folder || (stats.mode & 0o022) === 0);
  }
}

export function writeCompiled(file: string, compiled: () => Compiled): void {
  const folder = dirname(file);
  const draft = `${file}.${process.pid}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Opening comes first, so that a folder that cannot be written costs no compiling.
  const descriptor = openSync(draft, "wx", 0o600);
  try {
    const { uses, code } = compiled();
    // V8 copies code that does not start on a word.
    const line = Buffer.from(JSON.stringify(uses));
    const end = Buffer.from("\n".padStart(8 - (line.length % 8)));
    writeFileSync(descriptor, Buffer.concat([line, end, code, line, end, code]));
    renameSync(draft, file);
  } finally {
    closeSync(descriptor);
    rmSync(draft, { force: true });
  }
  const files = readdirSync(folder).flatMap((name) => (name.includes(".v8") ? `${folder}/${name}` : []));
  if (files.length <= MOST_FILES) return;
  const dated = files.map((path) => ({ path, ms: statSync(path).mtimeMs })).sort((a, b) => b.ms - a.ms);
  for (const { path } of dated.slice(MOST_FILES)) rmSync(path, { force: true });
}
