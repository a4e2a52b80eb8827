import { onTestFinished } from "vitest";
import { createScratch, type Scratch } from "./scratch.ts";

/** A scratch home and project that last as long as the current test. */
export function scratchForTest(names?: Parameters<typeof createScratch>[0]): Scratch {
  const scratch = createScratch(names);
  onTestFinished(scratch.remove);
  return scratch;
}
