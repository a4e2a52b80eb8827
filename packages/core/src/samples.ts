import type { Action } from "./contract/action.ts";
import type { Adapter } from "./contract/adapter.ts";
import type { Place } from "./contract/discovery.ts";
import type { EventBody, HookEvent } from "./contract/event.ts";
import type { JsonObject } from "./contract/json.ts";
import { decodeEvent } from "./decode.ts";
import { planFor } from "./plan/plan.ts";
import { toolOf } from "./toolkit/views.ts";

/** A call that does one action, before it runs or, given its output, after. */
export function sampleCall(action: Action, output?: string): EventBody {
  const tool = { name: action.kind, input: {}, id: "sample-call", actions: [action] };
  return output === undefined
    ? { name: "PreToolUse", tool }
    : { name: "PostToolUse", tool, result: { text: output }, durationMs: 0 };
}

/**
 * An event as a host would send it, decoded from the host's own payloads. There are several where the host raises
 * several events for one happening, and none where it raises nothing.
 */
export function sampleEvents(host: Adapter, body: EventBody, place: Place): HookEvent[] {
  const session = { id: "sample-session", turnId: "sample-turn", cwd: place.start, roots: [place.start] };
  const lane = { format: host.format, dialect: host.dialect, hooks: [], settings: {} };
  const { context } = planFor(lane, { ...body, session }, { lanes: [], place });
  const action = toolOf(context.event)?.actions[0];
  const steps = host.dialect.present(context, action);
  return steps.flatMap(([view]) => {
    const payload: JsonObject | undefined = view && JSON.parse(JSON.stringify(view.payload()));
    const event = payload && decodeEvent(host, payload, { env: {}, cwd: place.start, event: view?.event }).value;
    // A host that has no tool for the action knows the made-up name no better than any other.
    const lacksTool = event && toolOf(event)?.actions[0]?.kind === "other" && action?.kind !== "other";
    return event && event.name !== "Native" && !lacksTool ? event : [];
  });
}
