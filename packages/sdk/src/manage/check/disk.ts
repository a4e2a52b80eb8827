import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "@crosshook/core/adapter";

export interface DiskFile {
  isFolder: boolean;
  executable: boolean;
  /** Absent for a file that is binary, unreadable, or too large to be a script that a person wrote. */
  text(): string | undefined;
}

/** The files that hooks run, each looked at once however many hooks name it. */
export interface Disk {
  file(path: string): DiskFile | undefined;
  /** Whether a program of this name is in one of the folders of a PATH. */
  onPath(name: string, path: string | undefined, cwd: string): boolean;
}

const LARGEST_SCRIPT = 256 * 1024;

function look(path: string): DiskFile | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (!stats) return undefined;
  return {
    isFolder: stats.isDirectory(),
    executable: stats.isFile() && attempt(() => accessSync(path, constants.X_OK) ?? true) === true,
    text() {
      const text = stats.isFile() && stats.size <= LARGEST_SCRIPT && attempt(() => readFileSync(path, "utf8"));
      return typeof text === "string" && !text.includes("\0") ? text : undefined;
    },
  };
}

/** Works a value out once for each key. */
export function remembered<Value>(): (key: string, compute: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, compute) => {
    if (!values.has(key)) values.set(key, compute());
    return values.get(key) as Value;
  };
}

export function cachedDisk(): Disk {
  const files = remembered<DiskFile | undefined>();
  const programs = remembered<boolean>();
  return {
    file: (path) => files(path, () => look(path)),
    onPath: (name, path = "/usr/bin:/bin", cwd) =>
      programs(`${name}\0${path}\0${cwd}`, () =>
        path.split(":").some((folder) => look(resolve(cwd, folder, name))?.executable),
      ),
  };
}
