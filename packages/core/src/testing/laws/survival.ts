// The engine contains what an adapter throws, but at the cost of all its hooks. So these laws call it directly.
import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { asObject, parseJson } from "../../adapter.ts";
import type { HookEvent } from "../../contract/event.ts";
import { discover } from "../../discover/discover.ts";
import { planEvent } from "../../plan/plan.ts";
import { inScratch } from "../case.ts";
import { answeredEvents } from "./answers.ts";
import { exchange, outcomeOfOutput, readAs, sentTo, viewsOf } from "./exchange.ts";
import { damagedBytes, damagedObject } from "./inputs.ts";
import type { Subject } from "./subject.ts";

export function survivesFiles(subject: Subject): Promise<void> {
  const { adapter, cases, scratch, place } = subject;
  const damages = cases.flatMap((each) =>
    Object.entries(each.files ?? {})
      .filter(([, content]) => typeof content !== "string" || !content.startsWith("#!"))
      .map(([path, content]) => ({ each, path, content })),
  );
  expect(damages, "hook files in the cases").not.toEqual([]);
  const inputs = fc.constantFrom(...damages).chain((at) => fc.tuple(fc.constant(at), damagedBytes(at.content)));
  return subject.forAll(inputs, ([{ each, path }, bytes]) => {
    const files = Object.entries({ ...each.files, [path]: bytes });
    const written = files.map(([name, content]) => scratch.write(inScratch(name), content));
    try {
      const options = { adapters: [adapter], roots: [place.start], env: place.env, systemRoot: scratch.root };
      const { context, lanes } = discover({ ...options, trust: () => true });
      adapter.discover(context);
      const event = adapter.host.decode(each.event, { env: {}, cwd: place.start, event: each.eventName }).value;
      for (const plan of event ? planEvent(event, { lanes, place }).lanes : []) {
        expect(plan.crash, "what matching threw").toBeUndefined();
        for (const { hook, view } of plan.steps.flat()) adapter.dialect.invoke(hook, view, plan.context);
      }
    } finally {
      for (const file of written) rmSync(file);
    }
  });
}

export function survivesPayloads(subject: Subject): Promise<void> {
  const { adapter, cases, place } = subject;
  expect(adapter.host.recognises({}, {}), '"recognises" claims an empty payload').toBe(false);
  const inputs = fc
    .constantFrom(...cases)
    .chain((each) =>
      fc.tuple(
        fc.oneof(damagedObject(each.event), damagedObject(each.event).chain(damagedObject)),
        fc.constant(each.eventName),
      ),
    );
  return subject.forAll(inputs, async ([payload, eventName]) => {
    adapter.host.recognises(payload, {});
    const { value: event, fault } = adapter.host.decode(payload, { env: {}, cwd: place.start, event: eventName });
    if (!event) return expect(fault, "why the payload is refused").toBeTruthy();
    // Shown as another host's, it is what every other format has to survive.
    const shown = event.name === "Native" ? [event] : [event, { ...event, origin: undefined }];
    for (const each of shown) viewsOf(subject, each).map(sentTo);
    await exchange(subject, event, [{ decision: "stop", context: "text" }]);
  });
}

export async function survivesOutput(subject: Subject): Promise<void> {
  const replies: [HookEvent, string][] = [];
  await subject.forAll(answeredEvents(subject), async ([event, answers]) => {
    replies.push([event, (await exchange(subject, event, answers)).reply.stdout]);
  });
  const code = fc.oneof({ weight: 4, arbitrary: fc.constant(0) }, fc.constantFrom(1, 2, 127, 255, null));
  const inputs = fc.constantFrom(...replies).chain(([event, text]) => {
    const output = damagedBytes(asObject(parseJson(text))).map(String);
    return fc.tuple(
      fc.constant(event),
      fc.record({ type: fc.constant("exit" as const), code, stdout: output, stderr: output }),
    );
  });
  await subject.forAll(inputs, async ([event, exit]) => {
    for (const view of viewsOf(subject, event)) {
      const answer = readAs(subject, event, view, exit);
      for (const text of [answer.reason, answer.context, answer.userMessage, answer.replacement?.text]) {
        expect(text ?? "", `a text in ${JSON.stringify(answer)}`).toBeTypeOf("string");
      }
      const { problems } = await outcomeOfOutput(subject, event, view.event, exit);
      expect(
        problems.filter(({ severity }) => severity === "error"),
        "what the adapter threw",
      ).toEqual([]);
    }
  });
}
