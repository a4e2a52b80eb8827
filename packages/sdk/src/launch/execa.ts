import type { Launcher } from "@crosshook/core";

/** execa only starts the process: its timeout, buffering and clean-up do not cover a process group. */
export const execaLauncher: Launcher = async ({ file, args, cwd, env }) => {
  const { execa } = await import("execa");
  const child = execa(file, args, { cwd, env, extendEnv: false, detached: true, buffer: false, reject: false });
  if (child.pid === undefined) throw (await child).cause;
  // The subprocess is also a promise, which returning it would wait for.
  const { pid, stdin, stdout, stderr } = child;
  return { pid, stdin, stdout, stderr, on: child.on.bind(child), unref: () => child.unref() };
};
