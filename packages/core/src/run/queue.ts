import { nowMs } from "../clock.ts";
import { errorCode } from "../discover/files.ts";
import { type Ending, onAbort } from "./ending.ts";

const SHORTAGES = ["EMFILE", "ENFILE", "EAGAIN", "ENOMEM"];

/** Whether a start failed for want of something that other processes give back when they end. */
export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes(errorCode(error));
}

/** A spawn blocks the thread. After this long, the hooks that are running get their input, output and timeouts seen to. */
const SLICE_MS = 20;
const RETRY_MS = 25;
/** How long a shortage may last with no hook running whose end could relieve it. */
const PATIENCE_MS = 30_000;
/** While nothing ends, one more hook is let in this often, so that long ones cannot hold up the rest. */
const WIDEN_MS = 1000;

// Descriptors and processes are limited for the whole process, so there is one queue.
const waiting = new Set<() => void>();
let running = 0;
/** How many hooks may run at once. Once processes have run short, most are left for the hooks' own children. */
let room = Number.POSITIVE_INFINITY;
let lastEndMs = 0;
let sliceStartMs: number | undefined;
let retry: NodeJS.Timeout | undefined;

function mayStart(): boolean {
  if (running >= room) retry ??= setTimeout(widen, WIDEN_MS);
  if (retry) return false;
  if (sliceStartMs !== undefined) return nowMs() - sliceStartMs < SLICE_MS;
  sliceStartMs = nowMs();
  setImmediate(() => {
    sliceStartMs = undefined;
    admitNext();
  });
  return true;
}

function admitNext(): void {
  const [next] = waiting;
  if (next && mayStart()) next();
}

function resume(): void {
  clearTimeout(retry);
  retry = undefined;
  admitNext();
}

function widen(): void {
  room++;
  resume();
}

/** Resolves when the caller is at the head of the queue and may start, or is aborted. */
function turn(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const leave = () => {
      waiting.delete(leave);
      stopListening();
      resolve();
    };
    const stopListening = onAbort(signal, leave);
    waiting.add(leave);
  });
}

/**
 * Starts a process as soon as the system has room for it, and then calls `see` to see it to its end. A hook's timeout
 * belongs in `see`, so that waiting does not count against it. It rejects if the process cannot be started.
 */
export async function inTurn<T>(
  launch: () => T | Promise<T>,
  see: (started: T) => Ending | Promise<Ending>,
  signal?: AbortSignal,
): Promise<Ending> {
  const askedMs = nowMs();
  let started: T;
  for (let mustWait = waiting.size > 0 || !mayStart(); ; mustWait = true) {
    if (mustWait) await turn(signal);
    try {
      if (signal?.aborted) return { type: "aborted" };
      const launched = launch();
      started = launched instanceof Promise ? await launched : launched;
      break;
    } catch (error) {
      const hopeless = running === 0 && nowMs() - Math.max(askedMs, lastEndMs) > PATIENCE_MS;
      if (hopeless || !isShortage(error)) throw error;
      if (errorCode(error) === "EAGAIN" && running > 0) room = Math.ceil(running / 4);
      retry ??= setTimeout(resume, RETRY_MS);
    } finally {
      admitNext();
    }
  }
  running++;
  try {
    // The event's other hooks go first: a process takes longer to come up than its input takes to make.
    await undefined;
    return await see(started);
  } finally {
    running--;
    lastEndMs = nowMs();
    if (running + waiting.size === 0) room = Number.POSITIVE_INFINITY;
    if (retry) resume();
  }
}
