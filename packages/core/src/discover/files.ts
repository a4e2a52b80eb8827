import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import type { EventContext } from "../contract/dialect.ts";
import type { Files } from "../contract/discovery.ts";
import type { Document, Problem } from "../contract/hook.ts";
import { describeLimit, LIMITS } from "../limits.ts";
import { CrosshookError } from "../problem.ts";
import { messageOf } from "../toolkit/values.ts";
import { parseDocument } from "./document.ts";
import { lineFinder } from "./lines.ts";

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? messageOf(error);
}

function statOf(path: string, stat: typeof statSync = statSync, onFault?: (code: string) => void): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) !== "ENOTDIR") onFault?.(errorCode(error));
    return undefined;
  }
}

export function kindOf(path: string): "file" | "folder" | undefined {
  const stats = statOf(path);
  return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : undefined;
}

/** Tells what exists. It stands apart from `hookFiles`, so that a hook script's bundle holds no parser. */
export function folderLookups(report: (problem: Problem) => void): Pick<Files, "names" | "kind" | "isLink"> {
  return {
    names(folder) {
      if (kindOf(folder) !== "folder") return [];
      try {
        return readdirSync(folder).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
      } catch (error) {
        const message = `This folder cannot be read (${errorCode(error)}), so its hooks do not run. Check its permissions.`;
        report({ severity: "error", file: folder, message });
        return [];
      }
    },
    kind: kindOf,
    isLink: (path) => statOf(path, lstatSync)?.isSymbolicLink() ?? false,
  };
}

/** Reads hook files and settings, each once, and reports those that exist and cannot be used. */
export function hookFiles(report: (problem: Problem) => void): Files {
  const documents = new Map<string, Document | undefined>();
  const fail = (file: string, fault: string, remedy: string, line?: number) =>
    void report({ severity: "error", file, line, message: `This file ${fault}, so nothing in it counts. ${remedy}` });

  function read(file: string): { text: string; marked: boolean; garbled: boolean } | undefined {
    const unreadable = (code: string) => fail(file, `cannot be read (${code})`, "Check its owner and permissions.");
    const stats = statOf(file, statSync, unreadable);
    if (!stats) return undefined;
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) return fail(file, "is not a regular file", "Replace it with one.");
    if (stats.size > LIMITS.hookFile)
      return fail(file, `is larger than ${describeLimit("hookFile")}`, "Make it smaller.");
    try {
      const bytes = readFileSync(file);
      const text = new TextDecoder().decode(bytes);
      const odd = text.search(/[\ufffd\0]/);
      if (odd !== -1) {
        const message = "This file is not UTF-8 text, so it may be misread. Save it as UTF-8.";
        report({ severity: "warning", file, line: lineFinder(text)(odd), message });
      }
      return { text, marked: bytes[0] === 0xef, garbled: odd !== -1 };
    } catch (error) {
      return unreadable(errorCode(error));
    }
  }

  function parse(file: string): Document | undefined {
    const content = read(file);
    const parsed = content && parseDocument(file, content.text, content.marked);
    const remedy = content?.garbled ? "Save it as UTF-8." : "Correct it.";
    return parsed?.fault ? fail(file, parsed.fault, remedy, parsed.line) : parsed?.document;
  }

  return {
    text: (path) => read(path)?.text,
    document(path) {
      if (!documents.has(path)) documents.set(path, parse(path));
      return documents.get(path);
    },
    ...folderLookups(report),
    isWorldWritable: (path) => ((statOf(path)?.mode ?? 0) & 0o002) !== 0,
  };
}

/** Reads the files that a tool call is about, for payloads that hold their content. */
export const workFiles: EventContext["files"] = {
  kind: kindOf,
  text(path) {
    const stats = statOf(path);
    if (!stats?.isFile()) return undefined;
    if (stats.size > LIMITS.payload) {
      throw new CrosshookError(`${path} is larger than the ${describeLimit("payload")} that a payload may hold`);
    }
    try {
      return readFileSync(path, "utf8");
    } catch {
      return undefined;
    }
  },
};
