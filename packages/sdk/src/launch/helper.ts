import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { type Child, requireDescriptors } from "@crosshook/core";

/** A shell that waits for its script, in a session of its own. It exits when this process does and its input closes. */
export interface Helper {
  /** Hands it the script. The result is `undefined` if it had died, in which case nothing has run. */
  become(script: string): Child | undefined;
  dismiss(): void;
}

/** Helpers are a luxury: they never take the last descriptors. */
const SPARE_DESCRIPTORS = 64;

/** Throws if it cannot be started. `onGone` is told of a later end. */
export function startHelper(shell: string, onGone: () => void = () => {}): Helper {
  requireDescriptors(SPARE_DESCRIPTORS);
  const child: ChildProcess = process.getBuiltinModule("node:child_process").spawn(shell, ["-s"], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  child.on("error", () => {}).unref();
  if (child.pid === undefined) throw new Error(`${shell} could not be started`);
  child.on("exit", onGone);
  const pipes = child.stdio as unknown as [Socket, Socket, Socket, Socket];
  const [control, stdout, stderr, stdin] = pipes;
  for (const pipe of pipes) pipe.unref().on("error", () => {});
  const dismiss = () => {
    for (const pipe of pipes) pipe.destroy();
  };
  return {
    dismiss,
    become(script) {
      // Writing to a socket with no reader fails at once.
      control.write(script);
      if (!control.writable) return void dismiss();
      return { pid: child.pid, stdin, stdout, stderr, on: child.on.bind(child), unref() {} };
    },
  };
}
