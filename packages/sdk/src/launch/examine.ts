import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type Child, type Launch, spawnLauncher } from "@crosshook/core";
import { startHelper } from "./helper.ts";
import { type Shell, scriptFor } from "./script.ts";

const ENV = { PATH: "/usr/bin:/bin", PWD: "/.", OLDPWD: "/gone", SHLVL: "3", _: "/x", PS1: "$ ", ODD: "'\\ é$" };
const PATIENCE_MS = 10_000;

/** All that a launch printed, and its exit code, in a form that can be compared with another's. */
async function transcript(child: Child | undefined): Promise<string> {
  if (!child) throw new Error("The helper died");
  const exit = new Promise((resolve) => child.on("exit", resolve));
  child.stdin?.end();
  const printed = await Promise.race([
    Promise.all([text(child.stdout as Readable), text(child.stderr as Readable), exit]),
    once(AbortSignal.timeout(PATIENCE_MS), "abort").then(() => Promise.reject(new Error("The shell hangs"))),
  ]);
  return printed.join("\n").replace(`parent ${child.pid}\n`, "parent shell\n").split("\n").sort().join("\n");
}

/** The first of these readings of a shell under which a helper does just what a plain spawn does. */
async function firstFaithful(launch: Launch, readings: Shell[]): Promise<Shell | undefined> {
  const wanted = await transcript(await spawnLauncher(launch));
  for (const shell of readings) {
    const script = scriptFor(launch, shell);
    if (!script) continue;
    const helper = startHelper(shell.path);
    if ((await transcript(helper.become(script)).finally(helper.dismiss)) === wanted) return shell;
  }
  return undefined;
}

/** Finds out by trial what this shell can stand in for. `undefined` means nothing. It rejects if a trial cannot run. */
export async function examine(path: string): Promise<Shell | undefined> {
  const shell = await firstFaithful(
    { file: "/usr/bin/env", args: [], cwd: "/", env: ENV },
    [false, true].map((countsLevels) => ({ path, countsLevels, runsInPlace: false })),
  );
  if (!shell || shell.countsLevels) return shell;
  // Some shells give their own process to the last command of `-c`, which then has another parent.
  const args = ["-c", `/gone; /bin/sh -c 'env; echo parent $PPID; exit 3'`];
  return (await firstFaithful({ file: path, args, cwd: "/", env: ENV }, [{ ...shell, runsInPlace: true }])) ?? shell;
}
