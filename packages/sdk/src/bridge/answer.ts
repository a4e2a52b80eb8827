import {
  type Adapter,
  CrosshookError,
  decodeEvent,
  type Env,
  type HookEvent,
  type HostContext,
  type Outcome,
  type Plan,
  parsePayload,
  planEvent,
  plannedHooks,
  type Reply,
  type Result,
  senderOf,
  shortHash,
  userOf,
} from "@crosshook/core";
import { attempt, messageOf } from "@crosshook/core/adapter";
import { untilSignalled } from "../engine/signals.ts";
import { type Call, hooksOf, isStop, type Selection } from "./call.ts";
import { deliver } from "./deliver.ts";
import { bareOutcome, failsClosed, failureReply, isGate, overUnreadable, refusalReply } from "./failure.ts";
import { logEvent, logFailure } from "./log/write.ts";
import { isRetryPrompt, noteRetry, withinStopLimits, withLoopCount } from "./loops.ts";
import { catchingStrays, faultReply } from "./own-fault.ts";
import { runHooks } from "./runtime.ts";
import { arrive } from "./stages.ts";
import { endSession, storedMemory } from "./state/memory.ts";
import { Store } from "./state/store.ts";

export interface AnswerOptions {
  host: Adapter;
  /** The agents whose payloads get silence, since some agents also run the entries of others. */
  adapters: readonly Adapter[];
  /** What the host wrote to stdin, as `readStdin` returns it. */
  input: Result<string>;
  /** The event's name, for a payload that does not carry it. */
  event?: string;
  /** Tells this entry from the host's others, and is the same on each of its events. */
  entry: string;
  /** The hooks for a session that started in `roots`. There is no `event` when the payload could not be read. */
  select(roots: readonly string[], event?: HookEvent): Selection;
  env?: Env;
  cwd?: string;
}

/**
 * Answers one call of a host: reads its payload, runs the selected hooks, keeps the session's state and the log, and
 * returns what to print. It never throws. A signal to the process kills the hooks, and then the process.
 */
export async function answerHost(options: AnswerOptions): Promise<Reply> {
  const { host, input, env = process.env } = options;
  const context = { env, cwd: options.cwd ?? workingFolder(), event: options.event };
  const { value: payload, fault } = input.value === undefined ? input : parsePayload(input.value);
  if (!payload) return unreadable(fault, options, context);
  const sender = senderOf([host, ...options.adapters], payload, context);
  if (sender && sender.format !== host.format) return { stdout: "" };
  const decoded = decodeEvent(host, payload, context, input.value);
  return decoded.value ? answerEvent(decoded.value, options, env) : unreadable(decoded.fault, options, context);
}

/** The agent may have deleted the folder that it stands in, and there resolving any relative path throws. */
function workingFolder(): string {
  if (!attempt(process.cwd)) process.chdir("/");
  return process.cwd();
}

function unreadable(fault: string, { host, select }: AnswerOptions, context: HostContext): Reply {
  const named = decodeEvent(host, {}, context).value;
  const root = context.env[host.host.projectVariable ?? ""] || context.cwd;
  const hooks = attempt(() => hooksOf(select([root]), host)) ?? [];
  const guards = !named || isGate(named) ? hooks : [];
  const { message, refuses } = overUnreadable(
    host.title,
    fault,
    guards,
    'Run "crosshook check", or upgrade crosshook.',
  );
  logFailure(userOf(context), { host, event: context.event, refuses, message });
  return failureReply(message, refuses);
}

async function answerEvent(event: HookEvent, options: AnswerOptions, env: Env): Promise<Reply> {
  const { host } = options;
  const user = userOf({ env });
  let selection: Selection | undefined;
  let plan: Plan | undefined;
  let merged: Outcome | undefined;
  try {
    selection = options.select(event.session.roots, event);
    const store = new Store(user, host.format, event.session);
    const call: Call = { ...selection, host, event, user, store, entry: shortHash(options.entry) };
    if (isRetryPrompt(call)) return deliver(call, bareOutcome({ decision: "none" })).reply;
    const arrival = arrive(call);
    if (arrival.settled) return deliver(call, bareOutcome(arrival.settled)).reply;
    call.event = arrival.event;
    plan = planCall(call);
    merged = await runPlanned(call, plan);
    return replyWith(call, merged);
  } catch (error) {
    const hooks = plan ? plannedHooks(plan) : selection ? hooksOf(selection, host) : [];
    const objected = !!merged && (!["none", "allow"].includes(merged.decision) || !!merged.updatedInput);
    // If loading crashed, nothing rules out a hook that fails closed.
    const isUnknown = !selection && !(error instanceof CrosshookError);
    const refuses = isGate(event) && (objected || isUnknown || hooks.some(failsClosed));
    const since = objected ? "objected to it" : isUnknown ? "that fails closed may apply" : "fails closed";
    const effect = refuses ? `This was refused, since a hook ${since}` : "No hook was heard";
    const message = `It failed (${messageOf(error)}). ${effect}. Please report this fault.`;
    logFailure(user, { host, event: event.origin?.event, refuses, message: `It failed. ${effect}.` });
    return refuses ? refusalReply(host, event, message) : faultReply(host, event, message);
  }
}

function planCall(call: Call): Plan {
  const { place, hostRunsItsOwn } = call;
  const plan = () =>
    planEvent(call.event, { lanes: withinStopLimits(call), place, hostRunsItsOwn, memory: storedMemory(call) });
  const first = plan();
  const selectsSome = first.lanes.some(({ steps, excluded }) => steps.flat().length + excluded.length > 0);
  if (!isStop(call.event) || !selectsSome) return first;
  call.event = withLoopCount(call);
  return plan();
}

function runPlanned(call: Call, plan: Plan): Promise<Outcome> {
  const { user, host, event } = call;
  function run(signal: AbortSignal): Promise<Outcome> {
    const message = `${host.title} stopped crosshook while hooks were running, so they were killed.`;
    signal.addEventListener("abort", () => logFailure(user, { host, event: event.origin?.event, message }));
    return catchingStrays((stop) => runHooks(call, plan, stop), signal);
  }
  const startsHooks = plannedHooks(plan).length > 0 || call.lanes.some(({ late }) => late);
  return startsHooks ? untilSignalled(run) : runHooks(call, plan);
}

function replyWith(call: Call, merged: Outcome): Reply {
  const { outcome, reply } = deliver(call, merged);
  noteRetry(call, outcome);
  logEvent(call, outcome);
  if (call.event.name === "SessionEnd") endSession(call);
  return reply;
}
