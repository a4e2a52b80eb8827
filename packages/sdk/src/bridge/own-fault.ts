import { type Adapter, escapeForModel, type HookEvent, type Reply } from "@crosshook/core";
import { attempt } from "@crosshook/core/adapter";
import { takesContext } from "./call.ts";
import { bareOutcome, failureReply } from "./failure.ts";
import { RELAY } from "./notices.ts";

/**
 * Runs work so that an error which nothing catches fails it, and aborts it. Node would exit 1 instead, which lets the
 * action through and leaves the hooks running.
 */
export async function catchingStrays<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T> {
  const controller = new AbortController();
  signal.addEventListener("abort", () => controller.abort());
  let onStray = (_error: unknown) => {};
  const stray = new Promise<never>((_, fail) => {
    onStray = fail;
  });
  process.on("uncaughtException", onStray);
  try {
    return await Promise.race([stray, work(controller.signal)]);
  } catch (error) {
    controller.abort();
    throw error;
  } finally {
    process.off("uncaughtException", onStray);
  }
}

/** Reports a fault of crosshook's where the user will see it. Some agents show nothing of a failed hook's stderr. */
export function faultReply(host: Adapter, event: HookEvent, message: string): Reply {
  const failure = failureReply(message);
  const notice = failure.stderr?.trim() ?? "";
  const shown = attempt(() => {
    const can = host.host.abilities(event);
    if (can.userMessage) return host.host.reply(bareOutcome({ userMessages: [notice] }), event);
    if (!takesContext(event, can)) return undefined;
    return host.host.reply(bareOutcome({ context: [escapeForModel(`${notice}\n${RELAY}`)] }), event);
  });
  return shown ? { stderr: failure.stderr, ...shown } : failure;
}
