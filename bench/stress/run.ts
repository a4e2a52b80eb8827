import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { bareEnv } from "../../test/support/scratch.ts";
import { bundle } from "../bundle.ts";
import { DESCRIPTOR_LIMIT } from "./scarcity.ts";

/** Each scenario, with the shell commands that set its limits. */
export const SCENARIOS: Record<string, string> = {
  unruly: "",
  burst: `ulimit -n ${DESCRIPTOR_LIMIT};`,
  crowd: `ulimit -n ${DESCRIPTOR_LIMIT};`,
  deadline: "",
  payload: "",
  limits: "",
  backtracking: "",
};

const LONGEST_MS = 300_000;

/** Builds the stress program in a folder, and returns a function that runs one scenario. That rejects if it fails. */
export async function stressIn(
  folder: string,
): Promise<(name: string, seed: number, short: boolean) => Promise<string>> {
  const program = await bundle("stress/program.ts", folder, false);
  return async (name, seed, short) => {
    const command = [process.execPath, "--expose-gc", program, name, `${seed}`, short ? "short" : "full"];
    const { stdout, stderr } = await promisify(execFile)(
      "/bin/sh",
      ["-c", `${SCENARIOS[name]} exec "$@"`, "sh", ...command],
      {
        env: bareEnv(folder),
        timeout: LONGEST_MS,
      },
    );
    if (stderr || !stdout) throw new Error(stderr || "It ended without a result");
    return stdout.trim();
  };
}
