import { writeSync } from "node:fs";
import { errorCode, type Reply } from "@crosshook/core";
import { pause } from "./stdin.ts";

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // Any other fault means that the reader has gone.
      if (errorCode(error) !== "EAGAIN") return;
      pause(1);
    }
  }
}

/** Prints a reply and ends the process, without the stream machinery that `process.stdout` would load. */
export function exitWith({ stdout, stderr = "", exitCode = 0 }: Reply): never {
  writeAll(2, stderr);
  writeAll(1, stdout);
  process.exit(exitCode);
}
