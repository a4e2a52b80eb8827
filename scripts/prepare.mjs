// npm runs this when it installs crosshook from git. It cannot build a pnpm workspace, so pnpm does.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  // Left in place, these two would make the nested install a global one.
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  for (const args of [["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"], ["build"]]) {
    const { status } = spawnSync("npx", ["-y", packageManager, ...args], { env, stdio: ["ignore", 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
}
