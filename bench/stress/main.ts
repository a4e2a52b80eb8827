import { parseArgs } from "node:util";
import { scratchWith } from "../workload.ts";
import { SCENARIOS, stressIn } from "./run.ts";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, short: { type: "boolean", default: false } },
  allowPositionals: true,
  strict: false,
});
if (
  Object.keys(values).length > 2 ||
  !positionals.every((name) => name in SCENARIOS) ||
  !/^\d+$/.test(`${values.seed}`)
) {
  console.error(
    `Usage: pnpm stress [scenario...] [--seed <number>] [--short]\nScenarios: ${Object.keys(SCENARIOS).join(", ")}`,
  );
  process.exit(1);
}

const stress = await stressIn(scratchWith(() => {}).tmp);
for (const name of positionals.length > 0 ? positionals : Object.keys(SCENARIOS)) {
  try {
    console.log(`ok      ${name}: ${await stress(name, Number(values.seed), !!values.short)}`);
  } catch (error) {
    console.log(`FAILED  ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
