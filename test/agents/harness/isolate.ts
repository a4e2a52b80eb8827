import { spawnSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { bareEnv, createScratch, type Env } from "../../support/scratch.ts";
import { agentsDir, installAgents } from "./install.ts";

// `ip` is often outside an ordinary user's PATH.
const WITH_LOOPBACK = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];

/** Root can make a network namespace outright; anyone else needs a user namespace around it. */
const NAMESPACES = [["--net"], ["--user", "--map-root-user", "--net"]];

function isolatingPrefix(): string[] {
  if (process.platform !== "linux") {
    console.error("Only Linux has network namespaces: the agents get a scratch home, but the network stays open.");
    return [];
  }
  let cause = "";
  for (const flags of NAMESPACES) {
    const trial = spawnSync("unshare", [...flags, ...WITH_LOOPBACK, "true"], { encoding: "utf8" });
    if (trial.status === 0) return ["unshare", ...flags, ...WITH_LOOPBACK];
    cause = trial.error?.message ?? trial.stderr.trim();
  }
  throw new Error(
    `Cannot cut the agents off from the network, so they were not started: ${cause}\n` +
      "Install util-linux and iproute2, then run as root or allow unprivileged user namespaces " +
      "(on Ubuntu: sysctl kernel.apparmor_restrict_unprivileged_userns=0).",
  );
}

/**
 * Runs a command with an empty environment (but for `env`), a scratch home and, on Linux, no network but loopback.
 * Returns its exit code. Throws where Linux cannot isolate it.
 */
export function runIsolated(command: [string, ...string[]], env: Env = {}): number {
  const [program = command[0], ...args] = [...isolatingPrefix(), ...command];
  const scratch = createScratch();
  try {
    const child = spawnSync(program, args, {
      stdio: "inherit",
      env: { ...bareEnv(scratch.home), CROSSHOOK_AGENTS_DIR: agentsDir, CROSSHOOK_ISOLATED: "1", ...env },
    });
    if (child.error) throw child.error;
    return child.status ?? 1;
  } finally {
    scratch.remove();
  }
}

function isIsolated(): boolean {
  if (!process.env.CROSSHOOK_ISOLATED) return false;
  const addresses = Object.values(networkInterfaces()).flat();
  return process.platform !== "linux" || addresses.every((address) => address?.internal);
}

/**
 * A script's first call: installs the agents, runs the script again in isolation and exits with its code.
 * It returns only in the isolated run, which inherits no variables but those in `env`.
 */
export function enterIsolation(env: Env = {}): void {
  if (isIsolated()) return;
  installAgents();
  process.exit(runIsolated([process.execPath, ...process.execArgv, ...process.argv.slice(1)], env));
}

export function assertIsolated(): void {
  if (!isIsolated()) {
    throw new Error("Real agents run only in isolation. Use `pnpm test:agents`, or call enterIsolation() first.");
  }
}
