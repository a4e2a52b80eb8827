// Installs the real agents, builds the repo, and runs test/agents in isolation. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { installAgents, runIsolated } from "../test/agents/harness/index.ts";

function testAgents(): number {
  installAgents();
  const build = spawnSync("pnpm", ["build"], { stdio: "inherit" });
  if (build.status !== 0) return build.status ?? 1;
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "vitest.agents.config.ts"];
  const { CI, TERM, NO_COLOR } = process.env;
  return runIsolated([process.execPath, ...vitest, ...process.argv.slice(2)], { CI, TERM, NO_COLOR });
}

try {
  process.exitCode = testAgents();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
