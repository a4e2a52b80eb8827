import { join } from "node:path";
import {
  type Adapter,
  type Decision,
  decodeEvent,
  dispatch,
  type EventBody,
  type Hook,
  type HookEvent,
  type HookSet,
  isRefusal,
  type Lane,
  type Outcome,
  originalKey,
  planEvent,
  plannedHooks,
  sampleCall,
  sampleEvents,
  temporaryFolder,
} from "@crosshook/core";
import { setsOf } from "@crosshook/core/adapter";
import { adapterNamed } from "../../engine/adapters.ts";
import { readLog } from "../log.ts";
import type { Fate } from "./fates.ts";
import { everyEntry, type Setting } from "./setting.ts";

/** One event, sent through a hook under its own agent and through its entries under the target. */
export interface Comparison {
  event: string;
  /** The decision, with `+rewrite` if the input was rewritten and `+context` if the model was told something. */
  original: string;
  migrated: string;
  /** `stricter` is a refusal in place of what the target cannot do. */
  result: "same" | "stricter" | "different";
  /** How either of them failed, if one did. */
  failure?: string;
}

interface Sample {
  label: string;
  body: EventBody;
}

const MOST_RECORDED = 20;

/** Calls that guards tend to refuse, so that there is more to compare than silence. No tool is run. */
function alarmingSamples(folder: string): Sample[] {
  const path = join(folder, ".env");
  const commands = ["rm -rf ./sample-folder", "git push --force sample-remote sample-branch", "cat .env"];
  return [
    ...commands.map((command) => ({ label: `before "${command}"`, body: sampleCall({ kind: "shell", command }) })),
    { label: "before reading .env", body: sampleCall({ kind: "read", path }) },
    { label: "before writing .env", body: sampleCall({ kind: "write", path, content: "KEY=sample\n" }) },
  ];
}

function recordedSamples({ options, project, set }: Setting): Sample[] {
  const { home, env, start } = set.place;
  return readLog({ home, env, folder: project }).flatMap(({ id, host, event, payload }) => {
    const adapter = options.adapters.find(({ format }) => format === host);
    if (!adapter || !payload) return [];
    const { origin: _, ...body } = decodeEvent(adapter, payload, { env: {}, cwd: start, event }).value ?? {};
    return "name" in body ? { label: `recorded event ${id}`, body: body as EventBody } : [];
  });
}

function routeSamples({ route }: Fate): Sample[] {
  const hits = route?.hits.filter(({ atHome, arrivals }) => atHome && arrivals.length > 0) ?? [];
  const samples = hits.map(({ probe: { when, body } }) => {
    const kind = "tool" in body ? body.tool.actions[0]?.kind : undefined;
    return [kind ? `${when} (${kind})` : when, body] as const;
  });
  return [...new Map(samples)].map(([label, body]) => ({ label, body }));
}

/** Sends the events that an agent raises for one happening through a lane, until one is refused. */
async function through(lane: Lane, host: Adapter, body: EventBody, after: HookSet, signal?: AbortSignal) {
  const scratch = temporaryFolder();
  // Made-up events belong in neither the log nor a real session's state.
  const place = { ...after.place, env: { ...after.place.env, XDG_STATE_HOME: scratch.path() } };
  const events = sampleEvents(host, body, place);
  const outcomes: Outcome[] = [];
  try {
    for (const event of events) {
      if (outcomes.some(({ decision }) => isRefusal(decision))) break;
      const runtime = { tools: host.host.tools, scratchFolder: scratch.path, signal };
      outcomes.push(await dispatch(event, { lanes: [lane], place }, runtime));
    }
  } finally {
    scratch.remove();
  }
  const decided = outcomes.findLast(({ decision }) => decision !== "none" && decision !== "allow");
  return {
    decision: decided?.decision ?? ("none" as Decision),
    rewrites: outcomes.some(({ updatedInput }) => updatedInput),
    speaks: outcomes.some(({ context }) => context.length > 0),
    takesContext: events.some((event) => host.host.abilities(event).context),
    failure: outcomes.flatMap(({ runs }) => runs).find(({ answer }) => answer.failure)?.answer.failure,
  };
}

type Result = Awaited<ReturnType<typeof through>>;

function compare({ label, body }: Sample, original: Result, migrated: Result): Comparison {
  // Context that an agent has no way to take is a loss that the report names already.
  const withContext = original.takesContext && migrated.takesContext && original.decision === "none";
  const say = ({ decision, rewrites, speaks }: Result) =>
    decision + (rewrites ? "+rewrite" : "") + (speaks && withContext ? "+context" : "");
  const restricts = original.decision !== "none" || original.rewrites;
  // After a tool a block is only feedback, and at a stop an ended turn is simply one that is not kept going.
  const isEquivalent =
    (body.name.startsWith("PostToolUse") && isRefusal(original.decision) && migrated.speaks) ||
    (body.name.endsWith("Stop") && original.decision === "stop" && migrated.decision === "none");
  const broke = !!migrated.failure && !original.failure;
  const isSame = say(original) === say(migrated) || isEquivalent;
  const result = broke
    ? "different"
    : isSame
      ? "same"
      : restricts && isRefusal(migrated.decision)
        ? "stricter"
        : "different";
  return {
    event: label,
    original: say(original),
    migrated: say(migrated),
    result,
    failure: migrated.failure ?? original.failure,
  };
}

/**
 * Runs each wrapped hook as its own agent would, and then its entries as the target would: their matchers, their command
 * lines and the target's reading of what they print. `after` holds those entries. The result is by the hooks' keys.
 */
export async function verifyAll(
  fates: readonly Fate[],
  after: HookSet,
  setting: Setting,
): Promise<Map<string, Comparison[]>> {
  const { adapters, verify: { onStart, signal } = {} } = setting.options;
  const { adapter: target } = setting.target;
  const { place } = after;
  const wrapped = fates.filter(({ route }) => route);
  onStart?.(wrapped.length);
  // The target cannot be tried on what it never raises. The report names that as a loss.
  const isRaised = ({ body }: Sample) => sampleEvents(target, body, place).length > 0;
  const extra = [alarmingSamples(place.start), recordedSamples(setting)].map((samples) => samples.filter(isRaised));
  const laneOf = (format: string, hooks: readonly Hook[]): Lane => ({
    ...(after.lanes.find((lane) => lane.format === format) as Lane),
    hooks: hooks.map((hook) => ({ ...hook, state: "active", why: undefined })),
  });
  const inTarget = everyEntry(after).filter(({ wrappedIn }) => wrappedIn?.format === target.format);
  const entriesOf = new Map(setsOf(inTarget, originalKey).map((set) => [originalKey(set[0]), set]));

  const verified = new Map<string, Comparison[]>();
  for (const fate of wrapped) {
    const home = adapterNamed(fate.hook.format, adapters);
    const original = laneOf(home.format, [fate.hook]);
    const entries = (entriesOf.get(fate.key) ?? []).map(({ wrappedIn, id }) => ({ ...wrappedIn, id }) as Hook);
    const migrated = laneOf(target.format, entries);
    const selects = (event: HookEvent) => plannedHooks(planEvent(event, { lanes: [original], place })).length > 0;
    const isSelected = ({ body }: Sample) => sampleEvents(home, body, place).some(selects);
    const samples = [
      ...routeSamples(fate).filter(isRaised),
      ...extra.flatMap((some) => some.filter(isSelected).slice(-MOST_RECORDED)),
    ];
    const comparisons: Comparison[] = [];
    for (const sample of samples) {
      const first = await through(original, home, sample.body, after, signal);
      comparisons.push(compare(sample, first, await through(migrated, target, sample.body, after, signal)));
    }
    verified.set(fate.key, comparisons);
  }
  return verified;
}
