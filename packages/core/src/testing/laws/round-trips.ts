import fc from "fast-check";
import { expect } from "vitest";
import type { Action } from "../../contract/action.ts";
import type { View } from "../../contract/dialect.ts";
import type { HookEvent } from "../../contract/event.ts";
import type { JsonObject } from "../../contract/json.ts";
import { isRefusal } from "../../merge/decision.ts";
import { pick } from "../../toolkit/values.ts";
import { toolOf } from "../../toolkit/views.ts";
import { exchange, sentTo, viewsOf } from "./exchange.ts";
import { actions, bodies, gateFor, lines } from "./inputs.ts";
import type { Subject } from "./subject.ts";

/** What the format's hooks are sent must be something that its agent could have sent. */
export function decodedAgain({ adapter, place }: Subject, view: View, payload: JsonObject = sentTo(view)): HookEvent {
  const { value, fault } = adapter.host.decode(payload, { env: {}, cwd: place.start, event: view.event });
  expect(fault, `decoding the adapter's own payload of ${view.event}`).toBeUndefined();
  return value as HookEvent;
}

export function eventsRoundTrip(subject: Subject): Promise<void> {
  return subject.forAll(bodies(subject.place.start), (body) => {
    const event = subject.foreign(body);
    const names = viewsOf(subject, event).map((view) => {
      const payload = sentTo(view);
      const back = decodedAgain(subject, view, payload);
      expect(back.origin).toMatchObject({ format: subject.adapter.format, event: view.event });
      expect(viewsOf(subject, back).map(sentTo), "what the agent's own hooks get").toEqual([payload]);
      expect(back.session.roots, "the project").toEqual(event.session.roots);
      if (body.name === "UserPromptSubmit") expect(back).toMatchObject({ prompt: body.prompt });
      return back.name;
    });
    // Agents divide the other events up differently, so those may come back under a neighbour's name.
    const isGate = ["PreToolUse", "UserPromptSubmit", "Stop"].includes(body.name);
    if (isGate && names.length > 0) expect(names).toContain(body.name);
  });
}

/** The fields by which a guard judges an action. */
const targetOf = (action: Action) =>
  pick(action as never, ["command", "path", "pattern", "url", "query", "prompt", "arguments", "input"]);

/** The kinds of action that the agent's own hooks can guard, so that they must see them under other hosts too. */
async function guardedKinds({ adapter, events, place }: Subject): Promise<Set<string>> {
  const names = (await adapter.manage?.())?.migrate?.tools ?? [];
  const known = [
    ...names.flatMap((name) => adapter.host.tools.actions(name, {}, place.start)),
    ...events.flatMap((event) => (event.name === "PreToolUse" ? event.tool.actions : [])),
  ].map(({ kind }) => kind);
  const changes = ["write", "edit", "delete"];
  return new Set(["shell", ...known, ...(known.some((kind) => changes.includes(kind)) ? changes : [])]);
}

export async function actionsRoundTrip(subject: Subject): Promise<void> {
  const guarded = await guardedKinds(subject);
  return subject.forAll(actions(subject.place.start), (action) => {
    const views = viewsOf(subject, subject.foreign(gateFor(action))).filter(({ tool }) => tool);
    if (guarded.has(action.kind)) expect(views, `the ways in which a ${action.kind} is shown`).not.toEqual([]);
    for (const view of views) {
      const own = decodedAgain(subject, view);
      const [atHome] = viewsOf(subject, own)[0]?.subjects ?? [];
      if (view.subjects && atHome !== undefined)
        expect(view.subjects, `what matchers test on ${view.event}, here and under the agent`).toContain(atHome);
      const [back] = toolOf(own)?.actions ?? [];
      if (back?.kind === action.kind) expect(back, `as ${view.tool?.name}`).toMatchObject(targetOf(action) ?? {});
      if (action.kind === "shell") expect(back?.kind).toBe("shell");
      if (action.kind !== "write" && action.kind !== "edit") continue;
      const shown = JSON.stringify(sentTo(view));
      for (const text of (action.kind === "write" ? action.content : action.newText).split("\n")) {
        const once = JSON.stringify(text).slice(1, -1);
        // Some agents send a tool's input as JSON inside a string.
        const isShown = shown.includes(once) || shown.includes(JSON.stringify(once).slice(1, -1));
        expect(isShown, `the new text ${once} is in ${shown}`).toBe(true);
      }
    }
  });
}

export function rewritesRoundTrip(subject: Subject): Promise<void> {
  const { tools } = subject.adapter.host;
  const commands = fc.tuple(lines, lines).filter(([before, after]) => before !== after);
  return subject.forAll(commands, async ([before, command]) => {
    for (const event of subject.raised(gateFor({ kind: "shell", command: before }))) {
      const call = toolOf(event);
      const updatedInput = call && tools.apply(call, 0, { command }).value;
      if (!call || !updatedInput) continue;
      const { heard, reply } = await exchange(subject, event, [{ updatedInput }]);
      if (isRefusal(heard.decision)) continue;
      const runs = tools.actions(call.name, heard.updatedInput ?? call.input, event.session.cwd);
      expect(runs, `what runs after the reply ${reply.stdout}`).toMatchObject([{ kind: "shell", command }]);
    }
  });
}
