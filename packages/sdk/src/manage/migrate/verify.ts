import { isDeepStrictEqual } from "node:util";
import {
  type Adapter,
  type Decision,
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
  sampleEvents,
  temporaryFolder,
} from "@crosshook/core";
import { setsOf, toolOf } from "@crosshook/core/adapter";
import { adapterNamed } from "../../engine/adapters.ts";
import type { Fate } from "./fates.ts";
import { alarmingSamples, recordedSamples, routeSamples, type Sample, tailoredSamples } from "./samples.ts";
import { everyEntry, type Setting } from "./setting.ts";

/** One event, sent through a hook under its own agent and through its entries under the target. */
export interface Comparison {
  event: string;
  /**
   * The decision, with `+context` if the model was told something and `+rewrite` if the input was rewritten. Where both
   * rewrite, and not alike, the changed fields follow as JSON.
   */
  original: string;
  migrated: string;
  /** `stricter` is a refusal in place of what the target cannot do. */
  result: "same" | "stricter" | "different";
  /** How either of them failed, if one did. */
  failure?: string;
}

const MOST_RECORDED = 20;

/** The fields of a call's actions that an outcome changes, with their new values: a rewrite in no agent's terms. */
function changesIn(event: HookEvent, { updatedInput }: Outcome, { host }: Adapter): [string, unknown][] {
  const tool = toolOf(event);
  if (!tool || !updatedInput) return [];
  const [was = [], is = []] = [tool.input, updatedInput].map((input) =>
    host.tools.actions(tool.name, input, event.session.cwd),
  );
  return is.flatMap((action, index) => {
    const old = new Map(Object.entries(was[index] ?? {}));
    return Object.entries(action).filter(
      ([key, value]) => value !== undefined && !isDeepStrictEqual(value, old.get(key)),
    );
  });
}

function changed(body: EventBody, changes: readonly [string, unknown][]): EventBody {
  if (!("tool" in body)) return body;
  const actions = body.tool.actions.map((action) => ({ ...action, ...Object.fromEntries(changes) }));
  return { ...body, tool: { ...body.tool, actions } };
}

/** Sends the events that an agent raises for one happening through a lane, until one is refused. */
async function through(lane: Lane, host: Adapter, body: EventBody, after: HookSet, signal?: AbortSignal) {
  const scratch = temporaryFolder();
  // Made-up events belong in neither the log nor a real session's state.
  const place = { ...after.place, env: { ...after.place.env, XDG_STATE_HOME: scratch.path() } };
  const events = sampleEvents(host, body, place);
  const outcomes: Outcome[] = [];
  const changes: [string, unknown][] = [];
  try {
    for (const index of events.keys()) {
      // A later gate sees the call as an earlier one rewrote it.
      const event = changes.length > 0 ? sampleEvents(host, changed(body, changes), place)[index] : events[index];
      if (!event || outcomes.some(({ decision }) => isRefusal(decision))) break;
      const runtime = { tools: host.host.tools, scratchFolder: scratch.path, signal };
      const outcome = await dispatch(event, { lanes: [lane], place }, runtime);
      outcomes.push(outcome);
      changes.push(...changesIn(event, outcome, host));
    }
  } finally {
    scratch.remove();
  }
  const decided = outcomes.findLast(({ decision }) => decision !== "none" && decision !== "allow");
  return {
    decision: decided?.decision ?? ("none" as Decision),
    rewrite: changes.length > 0 ? Object.fromEntries(changes) : undefined,
    speaks: outcomes.some(({ context }) => context.length > 0),
    takesContext: events.some((event) => host.host.abilities(event).context),
    failure: outcomes.flatMap(({ runs }) => runs).find(({ answer }) => answer.failure)?.answer.failure,
  };
}

type Result = Awaited<ReturnType<typeof through>>;

const rewritesDiffer = (a: Result, b: Result) => !!a.rewrite && !!b.rewrite && !isDeepStrictEqual(a.rewrite, b.rewrite);

/** `steady` is whether the original rewrites alike each time. One that puts in the time, say, cannot be held to its text. */
function compare({ label, body }: Sample, original: Result, migrated: Result, steady: boolean): Comparison {
  // Context that an agent cannot take is a loss that the report names already, and some are told of a failure that way.
  const withContext =
    original.takesContext && migrated.takesContext && original.decision === "none" && !original.failure;
  const show = (rewrite: object) => (steady && rewritesDiffer(original, migrated) ? ` ${JSON.stringify(rewrite)}` : "");
  const say = ({ decision, rewrite, speaks }: Result) =>
    decision + (speaks && withContext ? "+context" : "") + (rewrite ? `+rewrite${show(rewrite)}` : "");
  const restricts = original.decision !== "none" || original.rewrite;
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
  if (wrapped.length > 0) onStart?.(wrapped.length);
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
    // Two silences would prove nothing, so only what the hook selects is sent.
    const usable = (some: Sample[]) => some.filter(isSelected).filter(isRaised);
    const usual = usable(routeSamples(fate));
    const samples = [
      ...(usual.length > 0 ? usual : usable(tailoredSamples(fate.hook, home, place.start))),
      ...extra.flatMap((some) => some.filter(isSelected).slice(-MOST_RECORDED)),
    ];
    const comparisons: Comparison[] = [];
    for (const sample of samples) {
      const atHome = () => through(original, home, sample.body, after, signal);
      const [first, second] = [await atHome(), await through(migrated, target, sample.body, after, signal)];
      const steady = !rewritesDiffer(first, second) || !rewritesDiffer(first, await atHome());
      comparisons.push(compare(sample, first, second, steady));
    }
    verified.set(fate.key, comparisons);
  }
  return verified;
}
