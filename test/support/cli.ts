import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { bareEnv, type Env, type Scratch } from "./scratch.ts";

export const CLI: string = fileURLToPath(new URL("../../packages/cli/dist/crosshook.cjs", import.meta.url));

export interface CliOptions {
  /** Stdin. An object is sent as JSON. */
  input?: string | object;
  env?: Env;
  cwd?: string;
  onStart?(child: ChildProcess): void;
}

export interface CliResult {
  code: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
}

/** Runs Node in a scratch project, with nothing of this process's environment but PATH. */
export function node(scratch: Scratch, args: readonly string[], options: CliOptions = {}): Promise<CliResult> {
  const { input = "", env, cwd = scratch.project } = options;
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...bareEnv(scratch.home), TMPDIR: scratch.tmp, ...env },
  });
  options.onStart?.(child);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin
    .on("error", () => {})
    .end(typeof input === "string" || input instanceof Uint8Array ? input : JSON.stringify(input));
  return new Promise((resolve) => child.on("close", (code, signal) => resolve({ code, signal, ...output })));
}

/** Runs the built CLI in the same way. */
export function crosshook(scratch: Scratch, args: readonly string[], options?: CliOptions): Promise<CliResult> {
  return node(scratch, [CLI, ...args], options);
}

/** Runs a command with `--json`, and returns what it printed. It throws if the command printed no JSON. */
export async function crosshookJson(
  scratch: Scratch,
  args: readonly string[],
  options?: CliOptions,
): Promise<Record<string, unknown>> {
  const { stdout, stderr, code } = await crosshook(scratch, [...args, "--json"], options);
  if (stdout === "") throw new Error(`crosshook ${args.join(" ")} exited ${code}: ${stderr}`);
  return JSON.parse(stdout);
}
