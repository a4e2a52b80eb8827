import { type Abilities, escapeForModel, narrow, type Outcome, type Problem, type Reply } from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";
import { type Call, isStop, takesContext } from "./call.ts";
import { isNews, noticeOf, problemsToShow, problemUnquoter, RELAY } from "./notices.ts";
import { asksLater, holdOver } from "./stages.ts";
import { Outbox } from "./state/outbox.ts";

/** Some agents count their own hooks' context toward the same limit. */
const CONTEXT_SHARE = 0.9;

export interface Delivery {
  /** The outcome as the host gets it, at this event or the call's next. */
  outcome: Outcome;
  reply: Reply;
}

function modelOutbox({ store, event }: Call): Outbox {
  return new Outbox(store, `model ${event.session.subagent?.id ?? ""}`);
}

/** Keeps context that the host would discard here for the next event that takes some. */
function carryContext(call: Call, outcome: Outcome, can: Abilities): Outcome {
  const { event, entry } = call;
  // After these the model that the text is meant for gets no further event of this session.
  const isLast = event.name === "SessionEnd" || event.name === "SubagentStart" || isStop(event);
  if (can.context || isLast || outcome.context.length === 0) return outcome;
  // Turns can pass without a tool call, and what was added to their prompts is then out of date.
  const slot = "tool" in event ? undefined : `${entry} ${event.name}`;
  return modelOutbox(call).put(outcome.context, slot) ? { ...outcome, context: [] } : outcome;
}

/** Narrows an outcome to this event and the call's later gate together. */
function fit(call: Call, merged: Outcome, can: Abilities): Outcome {
  const { event, host } = call;
  const outcome = narrow(merged, event, { ...can, ask: can.ask || asksLater(call) }, host.title);
  const ranNothing = merged.runs.every(({ status }) => status === "skipped") && merged.decision === "none";
  if (ranNothing || holdOver(call, outcome)) return outcome;
  // With nothing held the hooks run again, but on the rewritten input they might not ask.
  return outcome.decision === "ask" && outcome.updatedInput ? narrow(merged, event, can, host.title) : outcome;
}

function messagesLost({ host }: Call, { userMessages }: Outcome, can: Abilities): Problem[] {
  const message = `${host.title} cannot show a hook's message for the user. It went to stderr, which is in its log of hooks.`;
  return userMessages.length > 0 && !can.userMessage ? [{ severity: "warning", message }] : [];
}

/** Puts an outcome in the host's terms, with the user's notices and whatever earlier events could not deliver. */
export function deliver(call: Call, merged: Outcome): Delivery {
  const { host, event, store } = call;
  const can = host.host.abilities(event);
  const fitted = fit(call, carryContext(call, merged, can), can);
  const problems = [...problemsToShow(call, fitted), ...messagesLost(call, fitted, can)];
  const news = problems.filter((problem) => isNews(call, problem, fitted));
  const outcome = { ...fitted, problems };

  let relayed: string[] = [];
  let stderr = "";
  if (can.userMessage) {
    const room = can.messageLimit ?? Number.POSITIVE_INFINITY;
    const [outbox, fresh] = [new Outbox(store, "user"), news.map(noticeOf)];
    const notices = can.messageMayBeHidden && outbox.put(fresh) ? [] : outbox.drain(fitted.userMessages, room, fresh);
    outcome.userMessages = [...fitted.userMessages.map(withoutControls), ...notices];
  } else if (problems.length > 0) {
    stderr = withoutControls([...fitted.userMessages, ...problems.map(noticeOf), ""].join("\n"));
    // Only the model can reach the user, and a failing hook's output was never meant for it.
    const unquoted = problemUnquoter(call, merged.runs);
    relayed = news.map((problem) => escapeForModel(`${noticeOf(unquoted(problem))}\n${RELAY}`));
  }

  // The context of a call that does not run may be dropped with it.
  const goesAhead = outcome.decision === "none" || outcome.decision === "allow";
  if (goesAhead && takesContext(event, can)) {
    const outbox = modelOutbox(call);
    const room = CONTEXT_SHARE * (can.contextLimit ?? Number.POSITIVE_INFINITY);
    const own = outbox.keepBack(fitted.context, [], room);
    outcome.context = [...outbox.drain(own, room, relayed), ...own];
  } else {
    modelOutbox(call).put(relayed);
  }

  const isHeld = outcome.decision === "ask" && !can.ask;
  const reply = host.host.reply(isHeld ? { ...outcome, decision: "none", reason: undefined } : outcome, event);
  return { outcome, reply: stderr ? { ...reply, stderr: stderr + (reply.stderr ?? "") } : reply };
}
