import {
  type Agent,
  type EventRules,
  type Hook,
  type HookEvent,
  type Outcome,
  type Reply,
  rulesOf,
} from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";

/** An outcome that no hook has had a say in. */
export function bareOutcome(fields: Partial<Outcome> = {}): Outcome {
  return { decision: "none", feedback: [], context: [], userMessages: [], runs: [], problems: [], ...fields };
}

/** Every agent shows the stderr of a hook that exits 1 and goes on, and takes exit 2 for a refusal. */
export function failureReply(message: string, refuses = false): Reply {
  return { stdout: "", stderr: `crosshook: ${withoutControls(message)}\n`, exitCode: refuses ? 2 : 1 };
}

/** Whether refusing such an event keeps something from happening. Refusing a stop would start a loop instead. */
export const shutsOut = ({ refusal, silent }: EventRules): boolean => refusal === "deny" || !!silent;

export const isGate = (event: HookEvent): boolean => !event.observeOnly && shutsOut(rulesOf(event));

export const failsClosed = (hook: Hook): boolean => !!hook.failClosed && hook.state === "active";

/** Refuses an event in the host's own terms or, if its adapter is what broke, by the exit code. */
export function refusalReply(host: Agent, event: HookEvent, message: string): Reply {
  const reason = `crosshook: ${message}`;
  try {
    return host.host.reply(bareOutcome({ decision: rulesOf(event).refusal, reason }), event);
  } catch {
    return failureReply(message, true);
  }
}

/** What to say of a payload that cannot be read, and whether to refuse it for the sake of the `guards` that missed it. */
export function overUnreadable(
  sender: string,
  fault: string,
  guards: readonly Hook[],
  remedy: string,
): { message: string; refuses: boolean } {
  // The model chooses a payload's size and depth, and must not get past a guard by that.
  const isPastLimit = /larger than|deeper than/.test(fault);
  const refuses = guards.some((hook) => failsClosed(hook) || (isPastLimit && hook.state === "active" && !hook.async));
  const effect = `no hook ran${refuses ? " and this was refused" : ""}`;
  const advice = isPastLimit ? "Do the work in smaller steps." : remedy;
  return { message: `The payload from ${sender} ${fault}, so ${effect}. ${advice}`, refuses };
}
