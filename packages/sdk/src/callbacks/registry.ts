import { EVENTS, type Lane } from "@crosshook/core";
import {
  type Callbacks,
  type Declaration,
  declareCallback,
  type Hook,
  type HookEvent,
  isActionKind,
  isObject,
  lookUp,
  MATCH_ALL,
  toolOf,
} from "@crosshook/core/adapter";
import { requireKnownKeys } from "../hooks/keys.ts";
import { neutral, neutralName } from "./dialect.ts";
import type { CallbackOptions, On, ToolFilter } from "./on.ts";
import { readMisplaced } from "./read.ts";

type AnyFilter = CallbackOptions & ToolFilter;
type AnyCallback = (event: object) => unknown;

interface Registered {
  event: string;
  filter: AnyFilter;
  lane: Lane;
}

const TIMEOUTS_MS: Readonly<Record<string, number>> = {
  PostToolUse: 600_000,
  Stop: 600_000,
  SubagentStop: 600_000,
  SessionEnd: 1500,
};
const FILTER_KEYS = ["action", "tool", "name", "timeoutMs", "failClosed"];
const MOST_REMEMBERED = 512;

/** Holds the getter, so that a callback that does not read its signal pays for none. */
class Signalled {
  readonly #signal: () => AbortSignal;

  constructor(signal: () => AbortSignal) {
    this.#signal = signal;
  }

  get signal(): AbortSignal {
    return this.#signal();
  }
}

function declare(event: string, filter: AnyFilter, callback: AnyCallback, name: string): Declaration {
  const rules = lookUp(EVENTS, event);
  const names = filter.action === undefined ? undefined : [filter.action].flat();
  const unknown = names?.find((kind) => !isActionKind(kind));
  const { timeoutMs = TIMEOUTS_MS[event] ?? 30_000 } = filter;
  if (!rules) throw new TypeError(`There is no event "${event}". Use one of: ${Object.keys(EVENTS).join(", ")}.`);
  requireKnownKeys(filter, FILTER_KEYS, "A filter has no key");
  if (unknown !== undefined) throw new TypeError(`There is no action "${unknown}". For a tool's name, use "tool".`);
  const empty = (["action", "tool"] as const).find((key) => [filter[key]].flat().length === 0);
  if (empty) throw new TypeError(`The "${empty}" of the hook ${name} is an empty list, so it would never run.`);
  if (!(timeoutMs > 0)) throw new TypeError(`The timeoutMs of the hook ${name} must be above 0.`);
  const hook = declareCallback({
    format: "callback",
    name,
    event,
    matcher: { value: names ? { kind: "names", names } : MATCH_ALL },
    timeoutMs,
    callback,
    call: (payload, signal) => callback(Object.assign(new Signalled(signal), payload)),
  });
  const failClosed = filter.failClosed && rules.refusal !== undefined;
  return { ...hook, failClosed, withholds: event.startsWith("PostToolUse") };
}

function selects({ action, tool }: AnyFilter, event: HookEvent): boolean {
  const call = toolOf(event);
  if (!call) return true;
  if (action && call.actions.length > 0 && !call.actions.some(({ kind }) => [action].flat().includes(kind)))
    return false;
  if (tool === undefined) return true;
  return tool instanceof RegExp ? call.name.search(tool) !== -1 : [tool].flat().includes(call.name);
}

/** The host's callbacks. Each neutral one is a late lane of its own, so it builds on what those before it left. */
export class Registry {
  readonly #neutral = new Set<Registered>();
  readonly #sets = new Set<Lane>();
  /** Tool names repeat, so an event costs one look-up however many callbacks there are. */
  readonly #selected = new Map<string, readonly Lane[]>();
  readonly #label: string;
  #count = 0;

  /** `label` starts the name of a callback that is given none. */
  constructor(label = "callback") {
    this.#label = label;
  }

  readonly on: On = (event: string, ...rest: unknown[]) => {
    const [filter, callback] = (rest.length > 1 ? rest : [{}, rest[0]]) as [AnyFilter | undefined, AnyCallback];
    if (rest.length > 1 && !isObject(rest[0] ?? {}))
      throw new TypeError(
        'Write on(event, callback), or on(event, filter, callback) with a filter such as { action: "shell" }.',
      );
    const name = filter?.name ?? `${this.#label}:${callback?.name || this.#count + 1}`;
    const hooks = [declare(event, filter ?? {}, callback, name)];
    const lane = this.#laneOf({ format: "callback", dialect: neutral, hooks, late: true });
    return this.#add(this.#neutral, { event, filter: { ...filter }, lane });
  };

  use(callbacks: Callbacks): () => void {
    if (!callbacks?.dialect) throw new TypeError("use() takes what grokCallbacks() or claudeCallbacks() returns.");
    const { dialect } = callbacks;
    const read: typeof dialect.read = (result, hook, view, ...rest) =>
      (result.type === "value" && readMisplaced(result.value, view.event)) || dialect.read(result, hook, view, ...rest);
    return this.#add(this.#sets, this.#laneOf({ ...callbacks, dialect: { ...dialect, read } }));
  }

  /** The neutral callbacks, whatever their events. */
  list(): Hook[] {
    return [...this.#neutral].flatMap(({ lane }) => lane.hooks);
  }

  /** The tools that neutral callbacks' filters name. */
  namedTools(): string[] {
    return [...this.#neutral].flatMap(({ filter: { tool = [] } }) => (tool instanceof RegExp ? [] : tool));
  }

  /** Whether any callback speaks this format. */
  speaks(format: string): boolean {
    return [...this.#sets].some((lane) => lane.format === format);
  }

  /** The lanes that may have a callback for an event, in the order in which their answers merge. */
  lanesFor(event: HookEvent): readonly Lane[] {
    const name = neutralName(event);
    const call = toolOf(event);
    let key = `${name}\0${call?.name}`;
    for (const action of call?.actions ?? []) key += `\0${action.kind}`;
    let lanes = this.#selected.get(key);
    if (lanes) return lanes;
    const own = [...this.#neutral].filter((each) => each.event === name && selects(each.filter, event));
    lanes = [...own.map(({ lane }) => lane), ...this.#sets];
    if (this.#selected.size >= MOST_REMEMBERED) this.#selected.clear();
    this.#selected.set(key, lanes);
    return lanes;
  }

  #laneOf({ hooks, ...lane }: Callbacks): Lane {
    const active = hooks.map((hook): Hook => ({ ...hook, id: `callback-${++this.#count}`, state: "active" }));
    return { ...lane, settings: {}, hooks: active };
  }

  #add<T>(set: Set<T>, item: T): () => void {
    set.add(item);
    this.#selected.clear();
    return () => {
      set.delete(item);
      this.#selected.clear();
    };
  }
}
