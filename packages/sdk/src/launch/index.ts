import { type Launcher, spawnLauncher } from "@crosshook/core";
import { execaLauncher } from "./execa.ts";
import { HelperPool } from "./pool.ts";

/** A launcher that may hold processes of its own. */
export interface ClosableLauncher extends Launcher {
  /** Lets go of what is idle. Hooks that are running go on. */
  close(): void;
}

// One pool serves all launchers, so that the bound on helpers holds for the process.
let pool: HelperPool | undefined;
let users = 0;

/**
 * The SDK's way to start hooks: through a shell that was started ahead of time, where the hook cannot tell, and else
 * with execa. It loads and starts nothing before its first launch.
 */
export function createLauncher(): ClosableLauncher {
  let state: "unused" | "used" | "closed" = "unused";
  const launcher: Launcher = (launch) => {
    if (state === "closed") return spawnLauncher(launch);
    if (state === "unused") users++;
    state = "used";
    pool ??= new HelperPool("/bin/sh");
    const helpers = pool;
    const taken = helpers.take(launch);
    // Calls that outrun the helpers have no time for execa.
    const child = taken === "none idle" ? spawnLauncher(launch) : taken === "unfit" ? execaLauncher(launch) : taken;
    return child instanceof Promise ? child.then((started) => helpers.follow(started)) : helpers.follow(child);
  };
  return Object.assign(launcher, {
    close() {
      if (state === "used" && --users === 0) pool?.empty();
      state = "closed";
    },
  });
}
