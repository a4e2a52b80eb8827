import fc from "fast-check";
import { expect } from "vitest";
import type { Decision, Outcome } from "../../contract/answer.ts";
import { type EventBody, type HookEvent, rulesOf } from "../../contract/event.ts";
import { isRefusal, stronger } from "../../merge/decision.ts";
import { answeredEvents } from "./answers.ts";
import { exchange, exitOf, outcomeOfOutput } from "./exchange.ts";
import { actions, gateFor } from "./inputs.ts";
import type { Subject } from "./subject.ts";

/** Whether what the agent heard holds it back at least as much as the hooks wanted. */
function holds(wanted: Decision, { decision: heard, context }: Outcome, { name }: HookEvent): boolean {
  // At the end of a turn, to end it is to let the agent stop.
  if (wanted === "stop" && (name === "Stop" || name === "SubagentStop")) return heard !== "block";
  // After a tool a block is only feedback, which context carries as well.
  if (wanted === "block" && name.startsWith("PostToolUse") && context.length > 0) return true;
  if (isRefusal(wanted)) return isRefusal(heard);
  // The agent is about to ask anyway.
  if (wanted === "ask" && name === "PermissionRequest") return heard !== "allow";
  return stronger(heard, wanted) === heard;
}

export async function keepsRestrictionsAsHost(subject: Subject): Promise<void> {
  const { host } = subject.adapter;
  const gates = subject.raised(gateFor({ kind: "shell", command: "true" }));
  expect(
    gates.some((event) => host.abilities(event).refuse),
    "the agent can refuse a shell command",
  ).toBe(true);
  await subject.forAll(answeredEvents(subject), async ([event, answers]) => {
    const { merged, delivered, heard, reply } = await exchange(subject, event, answers);
    const said = `${event.origin?.event} is answered with ${JSON.stringify(reply)}`;
    if (merged.updatedInput && !isRefusal(heard.decision))
      expect(heard.updatedInput, said).toEqual(merged.updatedInput);
    // At a stop, context travels as a refusal that keeps the agent going.
    if (delivered.decision === "none" && delivered.context.length > 0 && !event.name.endsWith("Stop"))
      expect(heard.context, `${said}, although its abilities claim "context"`).not.toEqual([]);
    // Where the agent cannot refuse, the engine has told the user so.
    if (merged.decision === "none" || merged.decision === "allow" || delivered.decision === "none") return;
    const kept = holds(merged.decision, heard, event);
    expect(kept, `${said}, which turns ${merged.decision} into ${heard.decision}`).toBe(true);
  });
}

/** The bridge's refusal is one that a hook in this format could print, so it must also count under other hosts. */
export function keepsRefusalsOfItsHooks(subject: Subject): Promise<void> {
  const others = fc.constantFrom<EventBody>({ name: "UserPromptSubmit", prompt: "Go" }, { name: "Stop", loopCount: 0 });
  return subject.forAll(fc.oneof(actions(subject.place.start).map(gateFor), others), async (body) => {
    const decision = rulesOf(body).refusal;
    for (const event of subject.raised(body)) {
      const { delivered, reply } = await exchange(subject, event, [{ decision, reason: "not this one" }]);
      if (delivered.decision !== decision) continue;
      const foreign = subject.foreign(body);
      const outcome = await outcomeOfOutput(subject, foreign, event.origin?.event ?? "", exitOf(reply));
      expect(outcome, `a hook answers ${body.name} with ${JSON.stringify(reply)}`).toMatchObject({
        decision,
        reason: expect.stringContaining("not this one"),
      });
    }
  });
}
