import type { ChildProcess, SpawnOptions } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Launch, Launcher } from "./launcher.ts";
import { isShortage } from "./queue.ts";
import { temporaryFolder } from "./scratch.ts";

/** Throws EMFILE or ENFILE unless this many more descriptors can be opened. */
export function requireDescriptors(count: number): void {
  const opened: number[] = [];
  try {
    while (opened.length < count) opened.push(openSync("/dev/null", "r"));
  } catch (error) {
    if (isShortage(error)) throw error;
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
}

/** Three socket pairs, a pipe that reports a failed `exec`, and the one that Node keeps in reserve. */
const DESCRIPTORS_TO_SPAWN = 9;

function spawn(file: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  // When Node gets the socket pairs and not the pipe, it never closes them.
  requireDescriptors(DESCRIPTORS_TO_SPAWN);
  // Loading `node:child_process` takes longer than an event that starts nothing.
  return process.getBuiltinModule("node:child_process").spawn(file, args, options);
}

function started(child: ChildProcess): ChildProcess | Promise<never> {
  return child.pid === undefined ? new Promise((_, failed) => child.on("error", failed)) : child;
}

/** Plain `spawn`, for commands that handle one event and must not spend time loading anything. */
export const spawnLauncher: Launcher = ({ file, args, cwd, env }) =>
  started(spawn(file, args, { cwd, env, detached: true }));

/** Starts a hook that may outlive this process. Its input is a file with no name, since a pipe would need us. */
export async function launchDetached({ file, args, cwd, env }: Launch, input: string): Promise<void> {
  const folder = temporaryFolder();
  let stdin: number | undefined;
  try {
    writeFileSync(join(folder.path(), "input"), input);
    stdin = openSync(join(folder.path(), "input"), "r");
    const child = spawn(file, args, { cwd, env, detached: true, stdio: [stdin, "ignore", "ignore"] });
    child.unref();
    await started(child);
  } finally {
    if (stdin !== undefined) closeSync(stdin);
    folder.remove();
  }
}

/** Lets go of a pipe that a background process still writes to. Merely closing it would kill that with SIGPIPE. */
export function abandon(pipe: Readable): void {
  try {
    const drain = spawn("/bin/cat", [], { cwd: "/", env: {}, detached: true, stdio: [pipe, "ignore", "ignore"] });
    drain.on("error", () => {}).unref();
  } catch {
    // The pipe has closed meanwhile, or no process can be started: closing it is all that is left.
  }
  pipe.destroy();
}
