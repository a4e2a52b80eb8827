import { onTestFinished } from "vitest";
import { createScratch, type Scratch } from "./harness/index.ts";

/** A scratch home and project that last as long as the current test. */
export function scratchForTest(): Scratch {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  return scratch;
}
