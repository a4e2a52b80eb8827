import { readSync } from "node:fs";
import { describeLimit, errorCode, LIMITS, type Result } from "@crosshook/core";

/** Blocks the thread. It suits only programs that have nothing else to do meanwhile. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/**
 * Reads all of stdin, without the stream machinery that `process.stdin` would load. A fault completes the sentence
 * "The payload …".
 */
export function readStdin(): Result<string> {
  let buffer = Buffer.allocUnsafe(64 * 1024);
  let size = 0;
  while (size <= LIMITS.payload) {
    if (size === buffer.length) {
      const larger = Buffer.allocUnsafe(Math.min(size * 4, LIMITS.payload + 1));
      buffer.copy(larger);
      buffer = larger;
    }
    try {
      const count = readSync(0, buffer, size, buffer.length - size, null);
      if (count === 0) return { value: new TextDecoder().decode(buffer.subarray(0, size)) };
      size += count;
    } catch (error) {
      // The writer may have made the pipe non-blocking.
      if (errorCode(error) !== "EAGAIN") return { fault: `cannot be read (${errorCode(error)})` };
      pause(1);
    }
  }
  return { fault: `is larger than ${describeLimit("payload")}` };
}
