import { CrosshookError, type Reply, readExecArguments } from "@crosshook/core";
import { messageOf } from "@crosshook/core/adapter";
import { adapterNamed, answerHost, exitWith, failureReply, readStdin, wrappedHook } from "@crosshook/sdk/engine";
import { loadAdapters, refusalWithout } from "./adapters.ts";

async function answer(args: readonly string[]): Promise<Reply> {
  const { value: call, fault } = readExecArguments(args);
  if (!call) throw new CrosshookError(`This hook did not run: ${fault}. "crosshook migrate" writes these entries.`);
  const adapters = await loadAdapters(call.adapters);
  const refused = refusalWithout([call.host, call.wrapped.format], adapters, call.refusal);
  if (refused) return refused;
  const host = adapterNamed(call.host, adapters);
  return answerHost({
    host,
    adapters,
    input: readStdin(),
    event: call.event,
    entry: `exec ${call.project ?? ""} ${JSON.stringify(call.wrapped)}`,
    select: (roots) => wrappedHook({ host, adapters, call }, roots),
  });
}

/** `crosshook exec`: what an agent calls for one migrated hook. It loads neither commander nor the other commands. */
export async function exec(args: readonly string[]): Promise<never> {
  return exitWith(await answer(args).catch((error) => failureReply(messageOf(error))));
}
