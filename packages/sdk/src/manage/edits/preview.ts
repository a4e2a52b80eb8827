import { basename, dirname } from "node:path";
import type { Files } from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";
import { documentOf, type FileChange } from "./changes.ts";

/** For `discover`: the files as they would be after changes that write and do not delete. */
export function asIfChanged(changes: readonly FileChange[]): (files: Files) => Files {
  const planned = new Map(
    changes.flatMap(({ file, after }) => (after === undefined ? [] : [[file, documentOf(file, after)] as const])),
  );
  const namesIn = (folder: string) => [...planned.keys()].filter((file) => dirname(file) === folder);
  return (files) => ({
    ...files,
    document: (path) => planned.get(path) ?? files.document(path),
    kind: (path) =>
      planned.has(path)
        ? "file"
        : [...planned.keys()].some((file) => isInside(path, file))
          ? "folder"
          : files.kind(path),
    names: (folder) => [...new Set([...files.names(folder), ...namesIn(folder).map((file) => basename(file))])],
  });
}
