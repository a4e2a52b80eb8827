import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Trace } from "../contract/answer.ts";
import type { EventContext, Invocation, ProcessInvocation } from "../contract/dialect.ts";
import type { Hook } from "../contract/hook.ts";
import { kindOf } from "../discover/files.ts";
import { attempt } from "../toolkit/values.ts";
import { callWithin, returned } from "./call.ts";
import type { Ending } from "./ending.ts";
import { environmentOf } from "./environment.ts";
import { inTurn } from "./queue.ts";
import type { Runtime } from "./runtime.ts";
import { scratchFile } from "./scratch.ts";
import { launchDetached, spawnLauncher } from "./spawn.ts";
import { type Supervision, startFailure, supervise } from "./supervise.ts";

/** Carries an invocation out. `input` gives the payload, and `trace` is filled in with how the hook was started. */
export function start(
  invocation: Invocation,
  hook: Hook,
  input: () => string,
  trace: Trace,
  context: EventContext,
  runtime: Runtime,
): Ending | Promise<Ending> {
  const deadline = { timeoutMs: hook.timeoutMs, signal: runtime.signal };
  // Only a process that is waited for can start ahead of its payload.
  if (invocation.type !== "process" || hook.async) input();
  if (invocation.type === "process") {
    return startProcess(invocation, hook, input, trace, context, runtime).catch((error) =>
      startFailure(invocation.file, error),
    );
  }
  if (invocation.type === "http") {
    // The HTTP client takes longer to load than all the rest.
    const send = async (signal: () => AbortSignal) =>
      (await import("./http.ts")).post(invocation, input(), signal(), runtime.resolve);
    return callWithin(deadline, send, (ending) => ending);
  }
  return callWithin(deadline, (signal) => runtime.evaluate?.(invocation, { signal: signal(), hook }), returned);
}

async function startProcess(
  invocation: ProcessInvocation,
  hook: Hook,
  input: () => string,
  trace: Trace,
  context: EventContext,
  runtime: Runtime,
): Promise<Ending> {
  const { file, args, env = {}, detachesOn, scratchFiles } = invocation;
  const scratch = scratchFiles?.map((variable) => [variable, scratchFile(runtime, `${variable}.${hook.id}`)]);
  const additions = scratch ? { ...env, ...Object.fromEntries(scratch) } : env;
  const data = hook.source.plugin?.data;
  // Most plugins never write there, and their guards must not depend on it.
  if (data) attempt(() => makeFolder(data));
  // A guard must still run when the agent has deleted or locked the folder that it stands in.
  const cwd = [invocation.cwd, context.start].find(canEnter) ?? spareFolder(runtime);
  const launch = { file, args, cwd, env: environmentOf(context.env, additions) };
  if (runtime.trace) Object.assign(trace, { argv: [file, ...args], cwd, env: additions });

  const { background, launcher = spawnLauncher } = runtime;
  const run = (options: Supervision) =>
    inTurn(
      () => launcher(launch),
      (child) => supervise(child, options),
      options.signal,
    );
  if (!hook.async) {
    const { timeoutMs } = hook;
    return run({ file, input, timeoutMs, detachesOn, signal: runtime.signal, backgroundSignal: background?.signal });
  }
  if (background) {
    const rest = run({ file, input, timeoutMs: Number.POSITIVE_INFINITY, signal: background.signal });
    return { type: "detached", rest: rest.catch((error) => startFailure(file, error)) };
  }
  return inTurn(
    () => launchDetached(launch, input()),
    () => ({ type: "detached" }),
    runtime.signal,
  );
}

const canEnter = (folder: string) => !!folder && !!kindOf(`${folder}/.`);

/** Where a hook that cleans or formats `.` finds nothing to harm. The root is left only if nothing can be written. */
function spareFolder(runtime: Runtime): string {
  return attempt(() => makeFolder(join(runtime.scratchFolder(), "cwd"))) ?? "/";
}

function makeFolder(path: string): string {
  mkdirSync(path, { recursive: true });
  return path;
}
