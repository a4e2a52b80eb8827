// Which of an agent's events stand for another format's is found by trying: each sample is raised as the target would
// raise it, and shown as the source's hooks would see it.
import {
  type Abilities,
  type Action,
  type Adapter,
  type EventBody,
  type HookEvent,
  type Migrator,
  type Place,
  planFor,
  sampleEvents,
  type View,
} from "@crosshook/core";
import { lookUp, toolOf } from "@crosshook/core/adapter";
import { sampleActions, sampleCallEvents, sampleMoments } from "../sample-catalog.ts";

/** One of the target's events at which wrapped hooks run. */
export interface Arrival {
  event: string;
  /** What the target's matchers test there. */
  subject?: string;
  views: readonly View[];
  can: Abilities;
  /** Other events of the call that must call the hook's entry too: to ask the user, or to learn the MCP server. */
  helpers: readonly { event: string; subject?: string; asks?: boolean }[];
}

export interface Probe {
  /** When it happens, as in "it does not run …". */
  when: string;
  body: EventBody;
  /** The target's built-in tool that makes the call. */
  tool?: string;
  /** The sample's own words, such as a subagent's type, stand for any, so a matcher says nothing about it. */
  open?: boolean;
  /** How the source's own agent shows it, and what that can do about it on each of its events. */
  views: readonly View[];
  can: ReadonlyMap<string, Abilities>;
  arrivals: readonly Arrival[];
}

export interface Pair {
  source: Adapter;
  target: Adapter;
  place: Place;
}

/** Stand for any MCP tool, and for any tool that the adapters have not heard of. */
export const ANY_MCP: Action = { kind: "mcp", server: "ANYTHING", tool: "ANYTHING", arguments: {} };
export const UNKNOWN_TOOL = "SomeUnknownTool";

const MOMENTS = {
  before: "before a tool",
  asked: "when the user would be asked",
  denied: "when a call was not permitted",
  after: "after a tool",
  failed: "when a tool fails",
  exited: "after a command that exits with an error",
} as const;

const nameOf = (event: HookEvent) => event.origin?.event ?? event.name;

function contextFor({ format, dialect }: Adapter, event: HookEvent, place: Place) {
  const { context } = planFor({ format, dialect, hooks: [], settings: {} }, event, { lanes: [], place });
  // A write over an existing file reaches more hooks than one that makes a new file.
  const overwrite = event.name === "PostToolUse" ? { ...event, result: { ...event.result, created: false } } : event;
  return { ...context, event: overwrite, files: { kind: () => "file" as const, text: () => "" } };
}

function viewsOf(adapter: Adapter, event: HookEvent, place: Place): View[] {
  return adapter.dialect.present(contextFor(adapter, event, place), toolOf(event)?.actions[0]).flat();
}

function arrivalsOf(body: EventBody, { source, target, place }: Pair): Arrival[] {
  const stageOf = (event: HookEvent) => target.host.stage?.(event);
  const describe = (event: HookEvent) => ({
    event: nameOf(event),
    subject: event.origin && target.dialect.presentOwn(event.origin, contextFor(target, event, place)).subjects?.[0],
  });
  return sampleEvents(target, body, place).flatMap((event): Arrival | [] => {
    const stage = stageOf(event);
    if (stage?.leaveTo || stage?.repeats) return [];
    const earlier =
      stage?.complete && "tool" in body ? sampleEvents(target, { name: "PreToolUse", tool: body.tool }, place) : [];
    const noting = earlier.filter((each) => stageOf(each)?.note);
    const note = noting[0] && stageOf(noting[0])?.note;
    const asking = stage?.next?.asks ? [{ event: stage.next.event, asks: true }] : [];
    const can = target.host.abilities(event);
    return {
      ...describe(event),
      views: viewsOf(source, (note && stage?.complete?.(note)) || event, place),
      can: { ...can, ask: can.ask || asking.length > 0 },
      helpers: [...asking, ...noting.map(describe)],
    };
  });
}

function probe(when: string, body: EventBody, pair: Pair, more: Pick<Probe, "tool" | "open"> = {}): Probe {
  const { source, place } = pair;
  const session = { id: "", cwd: place.start, roots: [place.start] };
  const atHome = sampleEvents(source, body, place);
  return {
    when,
    body,
    ...more,
    views: viewsOf(source, { ...body, session }, place),
    can: new Map(atHome.map((event) => [nameOf(event), source.host.abilities(event)])),
    arrivals: arrivalsOf(body, pair),
  };
}

/** A probe for each moment of one call. */
export function callProbes(action: Action, pair: Pair, tool?: string): Probe[] {
  const bodies = sampleCallEvents(action);
  const exited = action.kind === "shell" ? { exited: { ...bodies.failed, exitCode: 1 } } : {};
  return Object.entries({ ...bodies, ...exited }).map(([moment, body]) => {
    const found = probe(MOMENTS[moment as keyof typeof MOMENTS], body as EventBody, pair, { tool });
    if (!tool || !("tool" in found.body) || sampleEvents(pair.target, bodies.before, pair.place).length > 0)
      return found;
    // A tool that does only some of an action, such as reading images, is not the one that shows the sample.
    const call = { ...found.body.tool, actions: [{ kind: "other", name: tool, input: {} } as const] };
    return { ...found, arrivals: arrivalsOf({ ...found.body, tool: call }, pair) };
  });
}

function lifecycleProbes(pair: Pair): Probe[] {
  const sources = ["startup", "resume", "clear", "compact", "fork"] as const;
  const closed = [
    ...sources.map((source) => probe(`at a session's start by ${source}`, { name: "SessionStart", source }, pair)),
    ...(["PreCompact", "PostCompact"] as const).flatMap((name) =>
      (["manual", "auto"] as const).map((trigger) => probe(`at ${trigger} compaction`, { name, trigger }, pair)),
    ),
  ];
  const open = Object.entries(sampleMoments()).filter(
    ([, body]) => !("tool" in body) && !closed.some((each) => each.body.name === body.name),
  );
  return [...closed, ...open.map(([when, body]) => probe(`when ${when}`, body, pair, { open: true }))];
}

/** Probes for every event that formats share, and for each tool of the target. */
export function probesFor(pair: Pair, { tools, actionKinds = {} }: Migrator): Probe[] {
  const { target, place } = pair;
  const samples = Object.values(sampleActions(place.start));
  const calls = [...tools, UNKNOWN_TOOL].flatMap((name) => {
    const kinds = lookUp(actionKinds, name) ?? target.host.tools.actions(name, {}, place.start).map(({ kind }) => kind);
    return kinds.flatMap((kind) =>
      callProbes(samples.find((sample) => sample.kind === kind) ?? { kind: "other", name, input: {} }, pair, name),
    );
  });
  return [...lifecycleProbes(pair), ...calls, ...callProbes(ANY_MCP, pair)];
}
