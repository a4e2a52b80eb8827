import fc from "fast-check";
import type { Answer, Decision } from "../../contract/answer.ts";
import { type HookEvent, rulesOf } from "../../contract/event.ts";
import { toolOf } from "../../toolkit/views.ts";
import { bodies, lines } from "./inputs.ts";
import type { Subject } from "./subject.ts";

/** Events as the adapter's agent sends them: those of its cases, and made-up ones. */
export function hostEvents({ events, raised, place }: Subject): fc.Arbitrary<HookEvent> {
  const sampled = fc.sample(bodies(place.start), { seed: 1, numRuns: 150 }).flatMap(raised);
  const all = [...events, ...sampled].filter(({ name }) => name !== "Native");
  return fc.constantFrom(...all);
}

function answersTo({ adapter }: Subject, event: HookEvent): fc.Arbitrary<Answer[]> {
  const { refusal } = rulesOf(event);
  const call = refusal === "deny" ? toolOf(event) : undefined;
  const decisions: Decision[] = call ? ["allow", "ask", "defer", "deny", "stop"] : refusal ? [refusal, "stop"] : [];
  const isShell = call?.actions[0]?.kind === "shell";
  const answer = fc.record(
    {
      decision: fc.constantFrom<Decision>("none", ...decisions),
      reason: lines,
      context: lines,
      userMessage: lines,
      updatedInput: fc.constant(isShell ? adapter.host.tools.apply(call, 0, { command: "safer" }).value : undefined),
    },
    { requiredKeys: ["decision"] },
  );
  return fc.array(answer, { minLength: 1, maxLength: 2 });
}

/** An event of the adapter's agent, and what some hooks might answer to it. */
export function answeredEvents(subject: Subject): fc.Arbitrary<[HookEvent, Answer[]]> {
  return hostEvents(subject).chain((event) => fc.tuple(fc.constant(event), answersTo(subject, event)));
}
