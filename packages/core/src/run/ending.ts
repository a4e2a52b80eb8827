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

/** Calls `end` at the timeout or on an abort, until the function that it returns is called. */
export function watch({ timeoutMs, signal }: Deadline, end: (ending: Ending) => void): () => void {
  const timer = setTimeout(() => end({ type: "timeout" }), Math.min(timeoutMs, LONGEST_TIMER_MS));
  const onAbort = () => end({ type: "aborted" });
  signal?.addEventListener("abort", onAbort);
  return () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  };
}
