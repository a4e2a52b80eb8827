import { nowMs } from "../clock.ts";
import type { Hook } from "../contract/hook.ts";

export const MATCH_LIMIT_MS = 100;
const EVENT_LIMIT_MS = 500;

/** The time that one event may spend on matchers that might backtrack. One that overruns counts as a match. */
export class MatchBudget {
  readonly overruns: Hook[] = [];
  #spentMs = 0;

  run(hook: Hook, test: () => boolean): boolean {
    // Few events get here, so it is not loaded on every start.
    const { runInNewContext } = process.getBuiltinModule("node:vm");
    const started = nowMs();
    try {
      // Only a script can be stopped in the middle of a regex.
      if (this.#spentMs < EVENT_LIMIT_MS) return runInNewContext("test()", { test }, { timeout: MATCH_LIMIT_MS });
    } catch {
      this.#spentMs += nowMs() - started;
    }
    this.overruns.push(hook);
    return true;
  }
}
