import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Writable } from "node:stream";
import { bareEnv, type Env, type Scratch } from "../../support/scratch.ts";
import type { RunResult, Session } from "./host.ts";
import { assertIsolated } from "./isolate.ts";

export interface Launch<Message> {
  command: [string, ...string[]];
  env?: Env;
  /** Written to stdin, which is then closed unless there is an `onMessage` to go on writing. */
  input?: string;
  onMessage?(message: Message, stdin: Writable): void;
}

export type Output = Pick<RunResult, "exitCode" | "stdout" | "stderr" | "ms">;

export function scratchEnv({ home, tmp }: Scratch): Env {
  return { ...bareEnv(home), TMPDIR: tmp };
}

/** Runs an agent to its end. `messages` are the lines of its stdout that hold a JSON object. */
export async function launch<Message>(
  session: Session,
  { command: [program, ...args], env, input = "", onMessage }: Launch<Message>,
): Promise<{ output: Output; messages: Message[] }> {
  assertIsolated();
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: session.cwd,
    env: { ...scratchEnv(session.scratch), ...env, ...session.env },
    // Its own process group, so that a timeout also ends the program behind a launcher.
    detached: true,
  });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  const messages: Message[] = [];
  createInterface(child.stdout).on("line", (line) => {
    const message = parseMessage<Message>(line);
    if (!message) return;
    messages.push(message);
    onMessage?.(message, child.stdin);
  });
  // An agent that exits without reading explains itself by its exit code.
  child.stdin.on("error", () => {}).write(input);
  if (!onMessage) child.stdin.end();

  const signal = AbortSignal.timeout(session.timeoutMs);
  try {
    const [exitCode] = await once(child, "close", { signal });
    return { output: { exitCode, ...printed, ms: performance.now() - started }, messages };
  } catch (error) {
    if (!signal.aborted) throw error;
    if (child.pid) killGroup(child.pid);
    throw new Error(`${program} did not end within ${session.timeoutMs} ms. It said:\n${printed.stderr.slice(-2000)}`);
  }
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // The group is gone, and a process outside it holds the pipes.
  }
}

function parseMessage<Message>(line: string): Message | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
