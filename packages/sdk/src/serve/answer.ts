import {
  type Agent,
  dispatchToCallbacks,
  type HookEvent,
  narrow,
  type Outcome,
  type Problem,
  type Reply,
  shortHash,
  userOf,
} from "@crosshook/core";
import { reasonOf, withoutControls } from "@crosshook/core/adapter";
import { type Call, isStop } from "../bridge/call.ts";
import { bareOutcome, failureReply, isGate } from "../bridge/failure.ts";
import { isRetryPrompt, loopProblems, noteRetry, withinStopLimits, withLoopCount } from "../bridge/loops.ts";
import { noticeOf } from "../bridge/notices.ts";
import { arrive, holdOver } from "../bridge/stages.ts";
import { Store } from "../bridge/state/store.ts";
import type { Registry } from "../callbacks/registry.ts";

/** The running script. */
export interface Script {
  name: string;
  registry: Registry;
  /** Errors that no callback's promise held. */
  strays: Problem[];
  /** Whether nothing but the reply goes to stdout. */
  isClean: boolean;
}

/**
 * A script cannot know on which other events it is registered, so it leaves no work to them: each gate is answered in
 * full, by what that gate can do.
 */
async function judge(call: Call): Promise<Outcome> {
  const { host, place } = call;
  if (isRetryPrompt(call)) return bareOutcome({ decision: "none" });
  const arrival = arrive(call);
  if (arrival.settled) return bareOutcome(arrival.settled);
  const event = call.lanes.length > 0 ? withLoopCount({ ...call, event: arrival.event }) : arrival.event;
  const lanes = withinStopLimits({ ...call, event });
  const merged = await dispatchToCallbacks(event, { lanes, place }, host.host.tools);
  const outcome = narrow(merged, event, host.host.abilities(event), host.title);
  noteRetry(call, outcome);
  // A later gate on this call could deliver neither of these, and would refuse over a second rewrite.
  if (outcome.decision === "none" && (outcome.updatedInput || outcome.context.length > 0))
    holdOver({ ...call, hears: () => true }, outcome);
  return { ...outcome, problems: [...outcome.problems, ...loopProblems(outcome)] };
}

const restricts = ({ decision, updatedInput, replacement }: Outcome) =>
  (decision !== "none" && decision !== "allow") || !!updatedInput || !!replacement;

function replyTo({ host, event }: Call, outcome: Outcome, { name, strays, isClean }: Script): Reply {
  if (!isClean) {
    const fault = `${name} printed to stdout before serveHooks, which spoils its reply. Use console.error.`;
    const refuses = isStop(event) ? outcome.decision === "block" : isGate(event) && restricts(outcome);
    return failureReply(refuses ? `${reasonOf(outcome) ?? "This was refused."}\n${fault}` : fault, refuses);
  }
  const notices = [...outcome.problems, ...strays].map(noticeOf);
  const said = outcome.userMessages.map(withoutControls);
  const showsMessages = host.host.abilities(event).userMessage;
  const reply = host.host.reply({ ...outcome, userMessages: showsMessages ? [...said, ...notices] : [] }, event);
  const stderr = [...(showsMessages ? [] : said), ...notices].map((line) => `${line}\n`).join("");
  const failed = strays.length > 0 || outcome.runs.some(({ answer }) => answer.failure !== undefined);
  // Agents show a failure, and apply the entry's own rule for one, by the exit code. They may then skip the reply.
  return { ...reply, stderr, exitCode: failed && !restricts(outcome) ? 1 : reply.exitCode };
}

/** Runs a script's callbacks on an event, and puts their outcome in the caller's terms. */
export async function answerEvent(host: Agent, event: HookEvent, script: Script): Promise<Reply> {
  const user = userOf({});
  const call: Call = {
    host,
    event,
    user,
    lanes: script.registry.lanesFor(event),
    place: { ...user, folders: [], start: event.session.cwd },
    store: new Store(user, host.format, event.session),
    entry: shortHash(process.argv.slice(1).join("\0")),
  };
  return replyTo(call, await judge(call), script);
}
