import { getPriority } from "node:os";
import { isMainThread } from "node:worker_threads";
import type { Env } from "@crosshook/core";
import { UNFIT_NAME } from "./script.ts";

/** What would change how a shell starts, or is changed by that. */
const ACTS_AT_START = /^(?:LD_|GLIBC_|MALLOC_|(?:_|ENV|PWD|OLDPWD|SHLVL)$)/;

let lastMask = 0o077;

/** `process.umask()` clears the mask for an instant, in which another thread could create a file open to all. */
function currentMask(): number {
  if (!isMainThread) return process.umask();
  const mask = process.umask(lastMask);
  if (mask !== lastMask) process.umask(mask);
  lastMask = mask;
  return mask;
}

/** What a child inherits that this process can change, and that a helper's script does not set. */
function processState(): string {
  const ids = [process.getuid?.(), process.geteuid?.(), process.getgid?.(), process.getegid?.(), process.getgroups?.()];
  return `${currentMask()} ${getPriority()} ${ids}`;
}

const kept = (env: Env, keeps: (name: string) => boolean): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => keeps(name)));

/** What helpers are started with. They are of use only while it stays the same. */
export class Heritage {
  /**
   * Variables that a script then need not set. They are the host's own, and only those that every launch has had, so
   * that no shell holds a value which its hook was not meant to see.
   */
  env: Env = kept(process.env, (name) => !UNFIT_NAME.test(name) && !ACTS_AT_START.test(name));
  #state = "";
  #lastWanted: Env | undefined;

  /** Leaves out the variables that a launch with these does not have. Tells whether there were any. */
  narrow(wanted: Env): boolean {
    if (wanted === this.#lastWanted) return false;
    this.#lastWanted = wanted;
    const { env } = this;
    const isWanted = (name: string) => env[name] === wanted[name];
    if (!Object.keys(env).every(isWanted)) this.env = kept(env, isWanted);
    return env !== this.env;
  }

  /** Whether the umask, priority or user has changed since it was last asked. */
  hasMoved(): boolean {
    const state = this.#state;
    this.#state = processState();
    return state !== this.#state;
  }
}
