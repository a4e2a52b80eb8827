import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliDecompressSync } from "node:zlib";

const PINNED = {
  "@anthropic-ai/claude-agent-sdk": "0.3.358",
  "@anthropic-ai/claude-code": "2.1.358",
  "@cursor/sdk": "1.5.3",
  "@google/gemini-cli": "0.72.0",
  "@openai/codex": "0.177.4",
  "@xai-official/grok": "1.0.41",
  zod: "4.7.2", // A peer of both SDKs.
};

/** The folder that the agents are installed in. */
export const agentsDir: string = resolve(
  process.env.CROSSHOOK_AGENTS_DIR || fileURLToPath(new URL("../../../.cache/agents", import.meta.url)),
);

const installed = (path: string) => join(agentsDir, "node_modules", path);
const platform = `${process.platform}-${process.arch}`;

/** Where each agent's program or package is, once {@link installAgents} has run. */
export const agentPaths: Record<"claude" | "claudeSdk" | "codex" | "cursorSdk" | "gemini" | "grok", string> = {
  claude: installed(`@anthropic-ai/claude-code-${platform}/claude`),
  claudeSdk: installed("@anthropic-ai/claude-agent-sdk/sdk.mjs"),
  codex: installed("@openai/codex/bin/codex.js"),
  cursorSdk: installed("@cursor/sdk"),
  gemini: installed("@google/gemini-cli/bundle/gemini.js"),
  grok: installed(`@xai-official/grok-${platform}/bin/grok`),
};

/** Installs the pinned agents unless they are there already. It needs the network, so call it before isolating. */
export function installAgents(): void {
  if (!isInstalled()) installFromNpm();
  if (!existsSync(agentPaths.grok)) unpackGrok();
}

function isInstalled(): boolean {
  // npm writes this file last, so an interrupted install does not count.
  const record = installed(".package-lock.json");
  if (!existsSync(record)) return false;
  const { packages } = JSON.parse(readFileSync(record, "utf8"));
  return Object.entries(PINNED).every(
    ([name, version]) => packages[`node_modules/${name}`]?.version === version && existsSync(installed(name)),
  );
}

function installFromNpm(): void {
  console.error(`Installing the agents into ${agentsDir}`);
  mkdirSync(agentsDir, { recursive: true });
  const specs = Object.entries(PINNED).map(([name, version]) => `${name}@${version}`);
  // Install scripts stay off: Grok's writes to the real ~/.grok.
  const flags = ["--ignore-scripts", "--save-exact", "--no-audit", "--no-fund", "--loglevel=error"];
  const npm = spawnSync("npm", ["install", "--prefix", agentsDir, ...flags, ...specs], { stdio: ["ignore", 2, 2] });
  if (npm.status !== 0) {
    const cause = npm.error?.message ?? "see npm's output above";
    throw new Error(`Could not install the agents into ${agentsDir} (${cause}). Mend that and run this again.`);
  }
}

function unpackGrok(): void {
  const partial = `${agentPaths.grok}.${process.pid}`;
  writeFileSync(partial, brotliDecompressSync(readFileSync(`${agentPaths.grok}.br`)), { mode: 0o755 });
  renameSync(partial, agentPaths.grok);
}
