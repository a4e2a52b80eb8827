import type { Change } from "@crosshook/sdk/manage";
import { oneLine, print, printJson } from "./terminal.ts";

/** Prints what a management operation did, after any paragraphs that lead up to it. */
export function printChange(change: Change, json: boolean | undefined, ...before: string[][]): void {
  if (json) printJson(change);
  else
    print(
      ...before,
      change.message.map((line) => oneLine(line)),
    );
}
