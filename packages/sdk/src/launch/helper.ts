import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { type Child, type Env, requireDescriptors } from "@crosshook/core";

/** A shell that waits for its script, in a session of its own. It exits when this process does and its input closes. */
export interface Helper {
  /** Hands it the script. The result is `undefined` if it had died, in which case nothing has run. */
  become(script: string): Child | undefined;
  /** Lets the shell go and closes its pipes, which is left until nothing waits. Output that is being read stays open. */
  dismiss(): void;
}

/** Helpers are a luxury: they never take the last descriptors. */
const SPARE_DESCRIPTORS = 64;

/**
 * Throws if it cannot be started. `onEnd` is told when the shell has died, or has reported its line's exit code on
 * descriptor 4. The report spares a call the wait for the system to take the process apart.
 */
export function startHelper(shell: string, env: Env = {}, onEnd: () => void = () => {}): Helper {
  requireDescriptors(SPARE_DESCRIPTORS);
  const child: ChildProcess = process.getBuiltinModule("node:child_process").spawn(shell, ["-s"], {
    cwd: "/",
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe", "pipe"],
  });
  child.on("error", () => {}).unref();
  if (child.pid === undefined) throw new Error(`${shell} could not be started`);
  const pipes = child.stdio as unknown as [Socket, Socket, Socket, Socket, Socket];
  const [control, stdout, stderr, stdin, report] = pipes;
  for (const pipe of pipes) pipe.unref().on("error", () => {}).allowHalfOpen = true;
  // Setting them flowing is work too. Whoever is handed the hook must listen before the next turn of the event loop.
  stdout.resume();
  stderr.resume();
  const listeners: ((code: number | null, signal: string | null) => void)[] = [onEnd];
  const end = (code: number | null, signal: string | null) => {
    for (const listener of listeners.splice(0)) listener(code, signal);
  };
  child.on("exit", end);
  report.on("data", (code) => end(Number(code), null));
  let isUsed = false;
  const dismiss = () => {
    for (const pipe of pipes) {
      if (isUsed && (pipe === stdout || pipe === stderr) && !pipe.readableEnded) pipe.allowHalfOpen = false;
      else pipe.destroy();
    }
  };
  const hook: Child = {
    pid: child.pid,
    stdin,
    stdout,
    stderr,
    on: (event, listener) => event === "exit" && listeners.push(listener as typeof end),
    unref() {},
  };
  return {
    dismiss,
    become(script) {
      // Writing to a socket with no reader fails at once.
      control.write(script);
      isUsed = control.writable;
      return isUsed ? hook : void dismiss();
    },
  };
}
