import type { Readable, Writable } from "node:stream";
import type { Env } from "../contract/json.ts";

export interface Launch {
  file: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. Other launches may be given the same object, so it must not be changed. */
  env: Env;
}

/** The part of a `ChildProcess` that supervision needs. */
export interface Child {
  readonly pid?: number;
  readonly stdin: Writable | null;
  readonly stdout: Readable | null;
  readonly stderr: Readable | null;
  on(event: "exit", listener: (code: number | null, signal: string | null) => void): unknown;
  on(event: "error", listener: (error: Error) => void): unknown;
  unref(): void;
}

/**
 * Starts a program with piped stdio, as the leader of a new session and process group. If it throws or rejects with the
 * code EMFILE, ENFILE, EAGAIN or ENOMEM, it is called again later.
 */
export type Launcher = (launch: Launch) => Child | Promise<Child>;
