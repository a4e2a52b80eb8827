import { setMaxListeners } from "node:events";
import { onAbort } from "@crosshook/core";

/** A controller whose signal any number of hooks may listen to. */
export function sharedController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** Waits for a function of the host's, but rejects as soon as the signal aborts. */
export function untilAborted<T>(signal: AbortSignal, answer: T | Promise<T>): T | Promise<T> {
  if (!(answer instanceof Promise)) return answer;
  return new Promise((resolve, reject) => {
    answer.then(resolve, reject).finally(onAbort(signal, () => reject(signal.reason)));
  });
}

/** What hooks answer, or nothing if the signal has cut them off. */
export function unlessAborted<T>(signal: AbortSignal, answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
}

/** How long a session's end waits for reports that are still under way. */
const GRACE_MS = 500;

/** What a session runs off its turns' path. */
export class Background {
  readonly #controller = sharedController();
  readonly #running = new Set<Promise<unknown>>();
  readonly #onFault: (error: unknown) => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Lets work go on beside the session. */
  add(work: Promise<unknown>): Promise<unknown> {
    const settled = work
      .catch((error) => this.signal.aborted || this.#onFault(error))
      .finally(() => this.#running.delete(settled));
    this.#running.add(settled);
    return settled;
  }

  /** Starts work once all that was queued before it is done. */
  enqueue(work: () => Promise<unknown>): void {
    this.#queue = this.add(this.#queue.then(() => this.signal.aborted || work()));
  }

  /** Gives what is under way half a second, then drops the rest and kills what runs. */
  async drain(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((resolve) => {
      timer = setTimeout(resolve, GRACE_MS);
    });
    await Promise.race([Promise.all(this.#running), late]);
    clearTimeout(timer);
    this.#controller.abort();
  }
}
