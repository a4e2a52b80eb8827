import { CrosshookError } from "@crosshook/core";
import { updateFile } from "./update.ts";

/** Adds a line to one of Grok's list files, unless it is there. Returns whether the file changed. */
export function addLine(file: string, line: string): boolean {
  if (/[\r\n]/.test(line) || line !== line.trim()) {
    throw new CrosshookError(`${JSON.stringify(line)} cannot be one line of ${file}. Rename the file or folder.`);
  }
  return updateFile(file, (text = "") => {
    if (text.split(/[\r\n]/).some((each) => each.trim() === line)) return text;
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    return `${text}${/[^\r\n]$/.test(text) ? newline : ""}${line}${newline}`;
  });
}

/** Takes lines out of one of Grok's list files, and leaves the rest as it is. Returns whether the file changed. */
export function removeLines(file: string, matches: (line: string) => boolean): boolean {
  return updateFile(file, (text) =>
    text
      ?.split(/(?<=\n|\r(?!\n))/)
      .filter((line) => !matches(line.trim()))
      .join(""),
  );
}
