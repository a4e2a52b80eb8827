import type { Readable } from "node:stream";
import { errorCode } from "../discover/files.ts";
import { describeLimit, LIMITS } from "../limits.ts";
import { messageOf } from "../toolkit/values.ts";
import { type Deadline, type Ending, watch } from "./ending.ts";
import type { Child } from "./launcher.ts";
import { abandon } from "./spawn.ts";

export interface Supervision extends Deadline {
  /** Called once the process is on its way, so that it starts up meanwhile. If this throws, the hook has failed. */
  input(): string;
  /** The program's name, for when it cannot be started. */
  file: string;
  detachesOn?(firstLine: string): boolean;
  /** Given by a caller that stays to see a detached hook end. It takes the place of `signal` from then on. */
  backgroundSignal?: AbortSignal;
}

/** After a hook exits, how long its pipes get to close before they count as held by a background child. */
const GRACE_MS = 25;

/** How many copies of its input a hook may print beyond the limit. Padding must not defeat a guard that quotes the call. */
const QUOTATIONS = 3;

const START_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "it, or the interpreter in its first line, does not exist",
  EACCES: "it is not executable; run chmod +x on it",
  EMFILE: "this process has no file descriptors to spare; raise ulimit -n",
  EAGAIN: "no more processes can be started; raise ulimit -u",
};

export function startFailure(file: string, error: unknown): Ending {
  const code = errorCode(error);
  return { type: "failed", why: `could not start ${file}: ${START_FAULTS[code] ?? code}` };
}

/** Sees a hook's process to its end: feeds it, collects its output, and kills its group on a timeout or a flood. */
export function supervise(child: Child, options: Supervision): Promise<Ending> {
  return new Promise((resolveFirst) => {
    const pipes = [child.stdout, child.stderr].filter((pipe) => pipe != null);
    const open = new Set(pipes);
    const chunks: [Buffer[], Buffer[]] = [[], []];
    let resolve: ((ending: Ending) => void) | undefined = resolveFirst;
    let { detachesOn } = options;
    let room = LIMITS.output;
    let exit: { code: number | null; signal?: string } | undefined;
    let stopWatching = () => {};

    function settle(ending: Ending, release: (pipe: Readable) => void): void {
      if (!resolve) return;
      stopWatching();
      for (const pipe of open) release(pipe);
      resolve(ending);
      resolve = undefined;
    }

    function kill(ending: Ending): void {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // The group is gone already.
      }
      child.stdin?.destroy();
      settle(ending, (pipe) => pipe.destroy());
    }

    function finish(): void {
      if (!exit || !resolve) return;
      const [stdout = "", stderr = ""] = chunks.map((parts) =>
        parts.length > 0 ? Buffer.concat(parts).toString() : "",
      );
      if (child.stdin?.writableLength) child.stdin.destroy();
      settle({ type: "exit", ...exit, stdout, stderr }, abandon);
    }

    function detachIfAsked(chunk: Buffer): void {
      if (!detachesOn || !chunk.includes(10)) return;
      const output = Buffer.concat(chunks[0]);
      const lineEnd = output.indexOf(10);
      const asked = detachesOn(output.toString("utf8", 0, lineEnd));
      detachesOn = undefined;
      if (!asked) return;
      if (options.backgroundSignal) {
        chunks[0] = [output.subarray(lineEnd + 1)];
        stopWatching();
        stopWatching = watch({ timeoutMs: Number.POSITIVE_INFINITY, signal: options.backgroundSignal }, kill);
        resolveFirst({ type: "detached", rest: new Promise((resolveRest) => (resolve = resolveRest)) });
      } else {
        child.unref();
        settle({ type: "detached" }, abandon);
      }
    }

    for (const pipe of pipes) {
      const isStdout = pipe === child.stdout;
      const onEnd = () => open.delete(pipe) && open.size === 0 && finish();
      pipe.on("end", onEnd).on("error", onEnd);
      pipe.on("data", (chunk: Buffer) => {
        if (!resolve) return;
        room -= chunk.length;
        if (room < 0) return kill({ type: "failed", why: `it printed more than ${describeLimit("output")}` });
        chunks[isStdout ? 0 : 1].push(chunk);
        if (isStdout) detachIfAsked(chunk);
      });
    }
    child.on("error", (error) => kill(startFailure(options.file, error)));
    child.on("exit", (code, signal) => {
      if (!resolve) return;
      exit = { code, signal: signal ?? undefined };
      if (open.size === 0) return finish();
      stopWatching();
      // On a busy loop the timer can fire with output still unread; the immediate lets it be read first.
      const grace = setTimeout(() => setImmediate(finish), GRACE_MS);
      stopWatching = () => clearTimeout(grace);
    });
    try {
      const input = options.input();
      room += QUOTATIONS * Buffer.byteLength(input);
      // A hook need not read its input.
      child.stdin?.on("error", () => {}).end(input);
      stopWatching = watch(options, kill);
    } catch (error) {
      kill({ type: "failed", why: messageOf(error) });
    }
  });
}
