import { type Launcher, requireDescriptors, spawnLauncher } from "@crosshook/core";

/** When `spawn` runs out of descriptors, execa leaves its error event unheard, which ends the process. */
const SPARE_DESCRIPTORS = 64;

/** execa only starts the process: its timeout, buffering and clean-up do not cover a process group. */
export const execaLauncher: Launcher = async (launch) => {
  let execa: typeof import("execa").execa;
  try {
    requireDescriptors(SPARE_DESCRIPTORS);
    ({ execa } = await import("execa"));
    requireDescriptors(SPARE_DESCRIPTORS);
  } catch {
    return spawnLauncher(launch);
  }
  const { file, args, cwd, env } = launch;
  const child = execa(file, args, { cwd, env, extendEnv: false, detached: true, buffer: false, reject: false });
  if (child.pid === undefined) throw (await child).cause;
  // The subprocess is also a promise, which returning it would wait for.
  const { pid, stdin, stdout, stderr } = child;
  return { pid, stdin, stdout, stderr, on: child.on.bind(child), unref: () => child.unref() };
};
