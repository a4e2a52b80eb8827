import { once } from "node:events";
import { createInterface } from "node:readline";
import { print } from "./terminal.ts";

/** Resolves to the next line, or to `undefined` when there are no more or `signal` aborts. */
type Read = (label: string, signal?: AbortSignal) => Promise<string | undefined>;

/** Reads the given lines, or stdin if there are none. */
export function openInput(given: string[]): Read {
  const isTyped = given.length === 0 && process.stdin.isTTY;
  const lines = given.length > 0 ? given.values() : createInterface(process.stdin)[Symbol.asyncIterator]();
  // The line that an interrupted question was waiting for goes to the next reader.
  let pending: ReturnType<typeof lines.next> | undefined;
  return async (label, signal) => {
    if (isTyped) process.stdout.write(label);
    pending ??= lines.next();
    const next = await Promise.race([pending, ...(signal ? [once(signal, "abort").then(() => undefined)] : [])]);
    if (!next || next.done) return undefined;
    pending = undefined;
    if (!isTyped) print(label + next.value);
    return next.value.trim();
  };
}

let running: AbortController | undefined;
process.on("SIGINT", () => (running ? running.abort() : process.exit(130)));

/** Runs work that Ctrl-C interrupts. At any other time, Ctrl-C ends the program. */
export async function untilInterrupt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  running = new AbortController();
  await work(running.signal);
  running = undefined;
}
