import fc from "fast-check";
import type { Adapter } from "../../contract/adapter.ts";
import type { Place } from "../../contract/discovery.ts";
import type { EventBody, HookEvent } from "../../contract/event.ts";
import { decodeEvent } from "../../decode.ts";
import { placeOf } from "../../discover/place.ts";
import { sampleEvents } from "../../samples.ts";
import { type Case, type Cases, hostOf, readCases, withTomlText } from "../case.ts";
import { bareEnv, createScratch, filledIn, type Scratch } from "../scratch.ts";

export interface LawOptions {
  /** The adapter's cases. Their files and payloads are what the laws start from, and what they damage. */
  cases: Cases;
  /** The same seed gives the same inputs. The default is 1. */
  seed?: number;
  /** How many inputs each property tries. The default is 300. */
  runs?: number;
}

/** An adapter under test, and what the laws try it with. */
export interface Subject {
  adapter: Adapter;
  scratch: Scratch;
  place: Place;
  /** The cases in which its agent is the host, and their events. */
  cases: readonly Case[];
  events: readonly HookEvent[];
  /** An event as its agent raises it: once, several times, or not at all. */
  raised(body: EventBody): HookEvent[];
  /** An event as a host of no format raises it. */
  foreign(body: EventBody): HookEvent;
  forAll<T>(inputs: fc.Arbitrary<T>, check: (input: T) => void | Promise<void>): Promise<void>;
}

export function subjectOf(adapter: Adapter, { cases: given, seed = 1, runs = 300 }: LawOptions): Subject {
  const own = readCases(given).filter((each) => hostOf(each) === adapter.format);
  if (own.length === 0) throw new Error(`The laws need at least one case whose id starts with "${adapter.format}/".`);
  const scratch = createScratch();
  const cases = filledIn(own, scratch).map(withTomlText);
  const place = placeOf([scratch.project], { home: scratch.home, env: bareEnv(scratch.home) }, () => true);
  const { env, start: cwd } = place;
  return {
    adapter,
    scratch,
    place,
    cases,
    events: cases.flatMap(
      ({ event, eventName }) => decodeEvent(adapter, event, { env, cwd, event: eventName }).value ?? [],
    ),
    raised: (body) => sampleEvents(adapter, body, place),
    foreign: (body) => ({ ...body, session: { id: "session", cwd, roots: [cwd] } }),
    forAll: (inputs, check) =>
      fc.assert(
        fc.asyncProperty(inputs, async (input) => void (await check(input))),
        { seed, numRuns: runs, includeErrorInReport: true },
      ),
  };
}
