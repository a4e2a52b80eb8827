import type { Dialect, View } from "../contract/dialect.ts";
import type { Hook, Matcher } from "../contract/hook.ts";
import type { JsonObject } from "../contract/json.ts";
import type { MatchBudget } from "./budget.ts";
import { costOf } from "./regex-cost.ts";

/** Hooks that speak one dialect. A lane never changes: to add a hook, make a new one. */
export interface Lane {
  format: string;
  dialect: Dialect;
  hooks: readonly Hook[];
  settings: JsonObject;
  /** It runs after the lanes before it, and sees the input as they rewrote it. */
  late?: boolean;
}

interface EventIndex {
  hooks: Hook[];
  /** Results by subject. Tool names repeat, so a call costs one look-up however many hooks there are. */
  selected: Map<string, readonly Hook[]>;
}

const MOST_REMEMBERED = 512;
const LONGEST_REMEMBERED = 200;
const indexes = new WeakMap<Lane, Map<string, EventIndex>>();

function indexOf(lane: Lane): Map<string, EventIndex> {
  let index = indexes.get(lane);
  if (index) return index;
  index = new Map();
  for (const hook of lane.hooks) {
    const entry: EventIndex = index.get(hook.event) ?? { hooks: [], selected: new Map() };
    entry.hooks.push(hook);
    index.set(hook.event, entry);
  }
  indexes.set(lane, index);
  return index;
}

/** The lane's hooks whose event and matcher fit a view, in declared order and whatever their state. */
export function selectHooks(lane: Lane, { event, subjects }: View, budget: MatchBudget): readonly Hook[] {
  const entry = indexOf(lane).get(event);
  if (!entry || !subjects) return entry?.hooks ?? [];
  const key = subjects.join("\0");
  const known = entry.selected.get(key);
  if (known) return known;
  const overruns = budget.overruns.length;
  const selected = entry.hooks.filter((hook) => selects(hook.matcher, subjects, hook, budget));
  if (key.length <= LONGEST_REMEMBERED && budget.overruns.length === overruns) {
    if (entry.selected.size >= MOST_REMEMBERED) entry.selected.clear();
    entry.selected.set(key, selected);
  }
  return selected;
}

/** About how many steps a regex may take on the host's thread unwatched: a few milliseconds' worth. */
const SAFE_STEPS = 2e6;

/** Whether a matcher fits one of the subjects. A regex that overruns the budget does. */
export function selects(matcher: Matcher, subjects: readonly string[], hook: Hook, budget: MatchBudget): boolean {
  if (matcher.kind === "all") return true;
  if (matcher.kind === "names") return subjects.some((subject) => matcher.names.includes(subject));
  const { regex } = matcher;
  return subjects.some((subject) =>
    costOf(regex, subject.length) <= SAFE_STEPS ? regex.test(subject) : budget.run(hook, () => regex.test(subject)),
  );
}
