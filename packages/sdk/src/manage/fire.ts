import {
  type Adapter,
  CrosshookError,
  type DiscoverOptions,
  discover,
  type EventBody,
  explainMisses,
  type HookEvent,
  type Miss,
  narrow,
  type Outcome,
  type Problem,
  placeOf,
  planEvent,
  type Reply,
  runPlan,
  sampleEvents,
  temporaryFolder,
  userOf,
} from "@crosshook/core";
import { sparing } from "./sparing.ts";

export interface FireOptions extends Pick<DiscoverOptions, "adapters" | "home" | "env" | "systemRoot"> {
  host: Adapter;
  signal?: AbortSignal;
}

export interface FireReport {
  event: HookEvent;
  /** What all the hooks add up to, each run with its trace. */
  outcome: Outcome;
  /** The same, narrowed to what the host can do, and what a bridge would print for it. */
  delivered: Outcome;
  reply: Reply;
  misses: Miss[];
  /** From loading, running and delivering. */
  problems: Problem[];
}

async function run(event: HookEvent, options: FireOptions, stages?: readonly HookEvent[]): Promise<FireReport> {
  const { host, signal } = options;
  const loaded = discover({ ...options, roots: event.session.roots, host: host.format, importsOf: host.format });
  const plan = planEvent(event, { lanes: loaded.lanes, place: loaded.place, unfold: stages !== undefined });
  const scratch = temporaryFolder();
  const runtime = { tools: host.host.tools, signal, scratchFolder: scratch.path, trace: true };
  const outcome = await runPlan(plan, runtime).finally(scratch.remove);
  const deliveries = (stages ?? [event]).map((stage) => ({
    stage,
    delivered: narrow(outcome, stage, host.host.abilities(stage), host.title),
  }));
  // A bridge answers at the first of the host's events that can carry the decision.
  const { stage, delivered } =
    deliveries.find((each) => each.delivered.decision === outcome.decision) ??
    (deliveries[0] as (typeof deliveries)[0]);
  const problems = [...loaded.problems, ...delivered.problems];
  return { event, outcome, delivered, reply: host.host.reply(delivered, stage), misses: explainMisses(plan), problems };
}

/** The engine sees to the other adapters. Without the host's there is nothing to report but its fault. */
function underHost(options: FireOptions, work: (options: FireOptions) => Promise<FireReport>): Promise<FireReport> {
  return sparing([options.host], [options.host.format], ([host]) => work({ ...options, host: host as Adapter }));
}

/** Sends an event that a host raised through the hooks of every format. No tool is run. */
export function fire(event: HookEvent, options: FireOptions): Promise<FireReport> {
  return underHost(options, (watched) => run(event, watched));
}

/** Sends a made-up event through the hooks, as the host would raise it in the folder `cwd`. */
export function fireSample(body: EventBody, cwd: string, options: FireOptions): Promise<FireReport> {
  return underHost(options, (watched) => runSample(body, cwd, watched));
}

function runSample(body: EventBody, cwd: string, options: FireOptions): Promise<FireReport> {
  const stages = sampleEvents(
    options.host,
    body,
    placeOf([cwd], userOf(options), () => false),
  );
  const [first] = stages;
  if (!first) throw new CrosshookError(`${options.host.title} raises no such event. Try it under another host.`);
  // The host's first event may not tell all, as when it leaves an MCP server's name to the second.
  const event =
    "tool" in first && "tool" in body && body.tool.actions[0]?.kind === "mcp"
      ? { ...first, tool: { ...first.tool, actions: body.tool.actions } }
      : first;
  return run(event, options, stages);
}
