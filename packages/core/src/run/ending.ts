import type { RawResult } from "../contract/dialect.ts";

/** How a hook's run ended. */
export type Ending =
  | RawResult
  | { type: "timeout" }
  | { type: "aborted" }
  | { type: "failed"; why: string }
  /** It goes on in the background. `rest` is there if the caller stays to see it end. */
  | { type: "detached"; rest?: Promise<Ending> };

/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Deadline {
  timeoutMs: number;
  signal?: AbortSignal;
}

const abortListeners = new WeakMap<AbortSignal, Set<() => void>>();

/** Hooks share one listener a signal: Node warns of a leak past ten, and scans them all to add or remove one. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => {};
  const listeners = abortListeners.get(signal) ?? new Set();
  const tellAll = () => {
    for (const each of listeners) each();
  };
  if (signal.aborted) queueMicrotask(tellAll);
  else if (!abortListeners.has(signal)) signal.addEventListener("abort", tellAll, { once: true });
  abortListeners.set(signal, listeners.add(listener));
  return () => listeners.delete(listener);
}

/** Calls `end` at the timeout or on an abort, until the function that it returns is called. */
export function watch({ timeoutMs, signal }: Deadline, end: (ending: Ending) => void): () => void {
  let lastLook: NodeJS.Immediate | undefined;
  // A host that was busy past the deadline first reads what came meanwhile: the hook may have answered in time.
  const expire = () => {
    lastLook = setImmediate(end, { type: "timeout" });
  };
  const timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));
  const stopListening = onAbort(signal, () => end({ type: "aborted" }));
  return () => {
    clearTimeout(timer);
    clearImmediate(lastLook);
    stopListening();
  };
}
