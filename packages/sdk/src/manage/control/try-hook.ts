import {
  CrosshookError,
  type EventBody,
  type Hook,
  type Lane,
  planEvent,
  plannedHooks,
  type Run,
  runPlan,
  sampleEvents,
  temporaryFolder,
} from "@crosshook/core";
import { MATCH_ALL } from "@crosshook/core/adapter";
import { adapterNamed } from "../../engine/adapters.ts";
import { sampleActions, sampleCallEvents, sampleMoments } from "../sample-catalog.ts";
import type { Workplace } from "./change.ts";
import { findHook } from "./switches.ts";

export interface Trial {
  /** With its trace: what went in and what came out. */
  run: Run;
  /** No sample fits the hook's matcher or filter, so it was given one of its event regardless. */
  forced: boolean;
}

function allSamples(folder: string): EventBody[] {
  const calls = Object.values(sampleActions(folder)).flatMap((action) => Object.values(sampleCallEvents(action)));
  return [...calls, ...Object.values(sampleMoments())];
}

/** Runs one hook alone, under its own agent, on a sample event that it selects. No tool is run. */
export async function tryHook(
  { load, adapters, runtime }: Workplace,
  query: string,
  signal?: AbortSignal,
): Promise<Trial> {
  const { hooks, lanes, place } = load();
  const found = findHook(hooks, query);
  if (found.state === "untrusted" || found.state === "off")
    throw new CrosshookError(`This hook may not run: ${found.why}.`);
  const host = adapterNamed(found.format, adapters);
  const lane = lanes.find(({ format }) => format === found.format) as Lane;
  const events = allSamples(place.start).flatMap((body) => sampleEvents(host, body, place).slice(0, 1));
  // It is waited for even if async, so that there is an answer to show.
  const hook: Hook = { ...found, state: "active", why: undefined, async: false };
  const attempts: Lane[] = [
    { ...lane, hooks: [hook] },
    { ...lane, hooks: [hook], dialect: { ...lane.dialect, exclude: undefined } },
    { ...lane, hooks: [{ ...hook, matcher: MATCH_ALL }], dialect: { ...lane.dialect, exclude: undefined } },
  ];
  for (const [index, attempt] of attempts.entries()) {
    const plans = events.map((event) => planEvent(event, { lanes: [attempt], place, unfold: true }));
    const plan = plans.find((each) => plannedHooks(each).length > 0);
    if (!plan) continue;
    const scratch = temporaryFolder();
    const { runs } = await runPlan(plan, {
      ...runtime,
      tools: host.host.tools,
      scratchFolder: scratch.path,
      trace: true,
      signal,
    }).finally(scratch.remove);
    return { run: runs[0] as Run, forced: index > 0 };
  }
  throw new CrosshookError(
    `There is no sample of ${found.spelledEvent}. Pipe a payload to "crosshook fire --host ${found.format}".`,
  );
}
