import { afterAll, expect, test } from "vitest";
import { SCENARIOS, stressIn } from "../bench/stress/run.ts";
import { createScratch } from "./support/scratch.ts";

const scratch = createScratch();
afterAll(scratch.remove);
const stress = await stressIn(scratch.tmp);

test.for(Object.keys(SCENARIOS))("the engine holds in the short stress scenario %s", async (name) => {
  await expect(stress(name, 1, true)).resolves.not.toBe("");
});
