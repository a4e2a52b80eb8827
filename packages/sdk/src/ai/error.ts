import type { ToolOutcome } from "../session/types.ts";

/**
 * The `error` of a call that was refused, deferred or cancelled, or that failed and drew words from hooks. Its message
 * is what the model reads.
 */
export class HookedCallError extends Error {
  override readonly name = "HookedCallError";
  // Left out of JSON, since it may hold an error text that hooks have replaced.
  readonly #outcome: ToolOutcome;

  constructor(outcome: ToolOutcome) {
    super(outcome.toModel);
    this.#outcome = outcome;
  }

  get outcome(): ToolOutcome {
    return this.#outcome;
  }
}
