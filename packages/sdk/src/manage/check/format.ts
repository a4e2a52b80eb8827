import {
  type ActionKind,
  type Adapter,
  type Answer,
  type Checker,
  type EventBody,
  type EventContext,
  type Hook,
  type Lane,
  type Place,
  planFor,
  type View,
} from "@crosshook/core";
import { toolOf } from "@crosshook/core/adapter";
import { sampleActions, sampleCallEvents, sampleMoments } from "../sample-catalog.ts";

/** One way in which a format's hooks are shown an event. */
export interface Showing {
  body: EventBody;
  view: View;
  context: EventContext;
}

/** An adapter, with what its dialect gave away when it was shown sample events. */
export interface Format {
  adapter: Adapter;
  checker: Checker;
  title: string;
  /** By the format's own name for the event. An event that no other agent has is not among them. */
  showings: ReadonlyMap<string, readonly Showing[]>;
  /** The top-level fields of each of those events' payloads. */
  fields: ReadonlyMap<string, ReadonlySet<string>>;
  /** A showing of any of its events. */
  show(event: string): Showing;
  /** The tool that stands for a kind of action, and the reverse. */
  toolFor(kind: ActionKind | undefined): string | undefined;
  kindOf(tool: string): ActionKind | undefined;
}

export const BODIES: readonly EventBody[] = [
  ...Object.values(sampleMoments()),
  ...Object.values(sampleActions("/sample")).flatMap((action) => Object.values(sampleCallEvents(action))),
];

export function studyFormat(adapter: Adapter, checker: Checker, lane: Lane, place: Place): Format {
  const session = { id: "sample-session", cwd: place.start, roots: [place.start] };
  const contextOf = (body: EventBody) =>
    planFor({ ...lane, hooks: [] }, { ...body, session }, { lanes: [], place }).context;
  const showings = new Map<string, Showing[]>();
  const fields = new Map<string, Set<string>>();
  const tools = new Map<ActionKind | undefined, string>();
  for (const body of BODIES) {
    const context = contextOf(body);
    const action = toolOf(context.event)?.actions[0];
    for (const view of adapter.dialect.present(context, action).flat()) {
      showings.set(view.event, [...(showings.get(view.event) ?? []), { body, view, context }]);
      const known = fields.get(view.event) ?? checker.fields ?? [];
      fields.set(view.event, new Set([...known, ...Object.keys(view.payload())]));
      if (action && view.tool && !view.tool.disguised && !tools.has(action.kind))
        tools.set(action.kind, view.tool.name);
    }
  }
  const body: EventBody = { name: "Native", rules: {} };
  const context = contextOf(body);
  return {
    adapter,
    checker,
    title: adapter.title,
    showings,
    fields,
    show: (event) => showings.get(event)?.[0] ?? { body, context, view: { event, payload: () => ({}) } },
    toolFor: (kind) => tools.get(kind),
    kindOf(tool) {
      const kind = Object.hasOwn(checker.tools, tool) && adapter.host.tools.actions(tool, {}, place.start)[0]?.kind;
      return kind && kind !== "other" ? kind : undefined;
    },
  };
}

/** What the hook's agent would make of it if it ended like this. */
export function answerTo(format: Format, hook: Hook, code: number, stdout = "", stderr = ""): Answer {
  const { view, context } = format.show(hook.event);
  return format.adapter.dialect.read({ type: "exit", code, stdout, stderr }, hook, view, context);
}
