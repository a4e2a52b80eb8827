import type { Json } from "../contract/json.ts";
import { messageOf } from "../toolkit/values.ts";
import { type Deadline, type Ending, watch } from "./ending.ts";

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

const failed = (error: unknown): Ending => ({ type: "failed", why: messageOf(error) });
export const returned = (value: unknown): Ending => ({ type: "value", value: value as Json });

/**
 * Runs a function under a deadline. Whatever it does, throwing and hanging included, becomes an ending. One that
 * answers at once costs neither a timer nor a signal.
 */
export function callWithin<T>(
  deadline: Deadline,
  work: (signal: () => AbortSignal) => T | PromiseLike<T>,
  toEnding: (value: T) => Ending,
): Ending | Promise<Ending> {
  let controller: AbortController | undefined;
  const control = () => (controller ??= new AbortController());
  try {
    const result = work(() => control().signal);
    if (!isPromise(result)) return toEnding(result);
    return new Promise((resolve) => {
      const stopWatching = watch(deadline, (ending) => {
        end(ending);
        control().abort(deadline.signal?.reason ?? new DOMException("The hook timed out", "TimeoutError"));
      });
      const end = (ending: Ending) => {
        stopWatching();
        resolve(ending);
      };
      Promise.resolve(result as PromiseLike<T>)
        .then(toEnding)
        .then(end, (error) => end(failed(error)));
    });
  } catch (error) {
    return failed(error);
  }
}
