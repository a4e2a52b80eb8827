// npm runs this when it installs crosshook from git. It cannot build a pnpm workspace, so pnpm does.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) {
  const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  // Left in place, these two would make the nested install a global one.
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  const install = ["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"];
  // The command is bundled from the other packages' sources, so they need no build.
  for (const args of [install, ["--filter", "@crosshook/cli", "build"]]) {
    const { status } = spawnSync("npx", ["-y", packageManager, ...args], { env, stdio: ["ignore", 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
}
