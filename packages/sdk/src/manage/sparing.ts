// Management asks many things of every adapter. Rather than guard each call, it starts again without one that throws.
import { type Adapter, adapterFailure, CrosshookError } from "@crosshook/core";
import { unloaded } from "../engine/unloaded.ts";

/** The members whose results hold more of the adapter's functions. */
const HOLD_FUNCTIONS = new Set(["manage", "present", "presentOwn"]);

const isPlain = (value: unknown): value is object => !!value && Object.getPrototypeOf(value) === Object.prototype;

/** A copy of a value in which every function tells `onThrow` what it throws. */
function watched<T>(value: T, onThrow: (error: unknown) => never, key = ""): T {
  if (Array.isArray(value)) return value.map((item) => watched(item, onThrow)) as T;
  if (isPlain(value)) {
    const bound = (member: unknown) => (typeof member === "function" ? member.bind(value) : member);
    const members = Object.entries(value).map(([name, member]) => [name, watched(bound(member), onThrow, name)]);
    return Object.fromEntries(members);
  }
  if (typeof value !== "function") return value;
  const handOn = (result: unknown) =>
    HOLD_FUNCTIONS.has(key) || typeof result === "function" ? watched(result, onThrow) : result;
  return ((...args: unknown[]) => {
    try {
      const result = value(...args);
      return result instanceof Promise ? result.then(handOn, onThrow) : handOn(result);
    } catch (error) {
      return onThrow(error);
    }
  }) as T;
}

/**
 * Does some work that writes nothing. An adapter that throws in it gives way to one that only reports the fault, unless
 * its format is among the `needed`: then this throws a `CrosshookError`.
 */
export async function sparing<Result>(
  adapters: readonly Adapter[],
  needed: readonly (string | undefined)[],
  work: (adapters: readonly Adapter[]) => Promise<Result>,
): Promise<Result> {
  const throwers = new Map<unknown, Adapter>();
  const blame = (adapter: Adapter) => (error: unknown) => {
    if (!throwers.has(error)) throwers.set(error, adapter);
    throw error;
  };
  try {
    return await work(adapters.map((adapter) => watched(adapter, blame(adapter))));
  } catch (error) {
    const thrower = throwers.get(error);
    if (!thrower || error instanceof CrosshookError) throw error;
    if (needed.includes(thrower.format))
      throw new CrosshookError(adapterFailure(thrower.format, error, "nothing was done").message);
    const standIn = unloaded(adapterFailure(thrower.format, error, `${thrower.title} and its hooks are left out here`));
    const others = adapters.map((adapter) => (adapter === thrower ? standIn : adapter));
    return sparing(others, needed, work);
  }
}

/** The same for work that writes. A dry run comes first, so that no adapter can break it off halfway. */
export function sparingWrites<Options extends { adapters: readonly Adapter[]; dryRun?: boolean }, Result>(
  options: Options,
  needed: readonly string[],
  work: (options: Options) => Promise<Result>,
): Promise<Result> {
  return sparing(options.adapters, needed, async (adapters) => {
    const planned = await work({ ...options, adapters, dryRun: true });
    return options.dryRun ? planned : work({ ...options, adapters });
  });
}
