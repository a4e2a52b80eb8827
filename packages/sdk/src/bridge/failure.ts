import { type Adapter, type Hook, type HookEvent, type Outcome, type Reply, rulesOf } from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";

/** An outcome that no hook has had a say in. */
export function bareOutcome(fields: Partial<Outcome> = {}): Outcome {
  return { decision: "none", feedback: [], context: [], userMessages: [], runs: [], problems: [], ...fields };
}

/** Every agent shows the stderr of a hook that exits 1 and goes on, and takes exit 2 for a refusal. */
export function failureReply(message: string, refuses = false): Reply {
  return { stdout: "", stderr: `crosshook: ${withoutControls(message)}\n`, exitCode: refuses ? 2 : 1 };
}

/** Whether refusing the event keeps something from happening. Refusing a stop would start a loop instead. */
export function isGate(event: HookEvent): boolean {
  const { refusal, silent } = rulesOf(event);
  return !event.observeOnly && (refusal === "deny" || !!silent);
}

export const failsClosed = (hook: Hook): boolean => !!hook.failClosed && hook.state === "active";

/** Refuses an event in the host's own terms or, if its adapter is what broke, by the exit code. */
export function refusalReply(host: Adapter, event: HookEvent, message: string): Reply {
  const reason = `crosshook: ${message}`;
  try {
    return host.host.reply(bareOutcome({ decision: rulesOf(event).refusal, reason }), event);
  } catch {
    return failureReply(message, true);
  }
}
