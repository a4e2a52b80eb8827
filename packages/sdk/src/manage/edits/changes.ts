import { rmSync } from "node:fs";
import { CrosshookError, type Document, describeLimit, LIMITS, parseDocument } from "@crosshook/core";
import { updateFile } from "../files/update.ts";
import { requireWritable } from "../files/writable.ts";

/** A planned change to one file. `undefined` stands for no file. */
export interface FileChange {
  file: string;
  before: string | undefined;
  after: string | undefined;
}

/** Parses the exact text of a file that is about to be edited, and throws if it cannot be. */
export function documentOf(file: string, text: string): Document {
  if (text.length > LIMITS.hookFile)
    throw new CrosshookError(`${file} is larger than ${describeLimit("hookFile")}. Make it smaller, then try again.`);
  const marked = text.startsWith("\ufeff");
  const { document, ...problem } = parseDocument(file, marked ? text.slice(1) : text, marked);
  if (document) return document;
  const line = "line" in problem && problem.line ? `:${problem.line}` : "";
  throw new CrosshookError(`${file}${line} ${problem.fault}. Correct it, then try again.`);
}

/** Carries out a change in one step, unless someone else has changed the file since it was planned. */
export function applyChange({ file, before, after }: FileChange): void {
  if (before === after) return;
  requireWritable(file);
  updateFile(file, (current) => {
    if (current === after) return undefined;
    if (current !== before) throw new CrosshookError(`${file} changed while crosshook was working. Try again.`);
    if (after === undefined) rmSync(file);
    return after;
  });
}
