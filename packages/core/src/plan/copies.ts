import type { Dialect } from "../contract/dialect.ts";
import type { Hook } from "../contract/hook.ts";

/** How firmly a hook guards. A copy never displaces a firmer one. */
export function firmness(hook: Hook): number {
  return (hook.async ? 0 : 1) + (hook.failClosed ? 2 : 0);
}

/** Of the hooks of one format, those that are copies, each with the hook that runs in its place. */
export function displacedCopies(
  hooks: readonly Hook[],
  { copyWins }: Pick<Dialect, "copyWins">,
  scopeOf: (hook: Hook) => string = () => "",
): Map<Hook, Hook> {
  const keyed = hooks.filter((hook) => hook.duplicateKey !== undefined);
  if (new Set(keyed.map((hook) => hook.duplicateKey)).size === keyed.length) return new Map();
  const keyOf = (hook: Hook) => `${scopeOf(hook)}\0${hook.duplicateKey}`;
  const rank = (hook: Hook) => firmness(hook) * 2 + (hook.source.enforced ? 1 : 0);
  const kept = new Map<string, Hook>();
  for (const hook of copyWins === "last" ? keyed.toReversed() : keyed) {
    const rival = kept.get(keyOf(hook));
    if (!rival || rank(hook) > rank(rival)) kept.set(keyOf(hook), hook);
  }
  const pairs = keyed.map((hook) => [hook, kept.get(keyOf(hook)) ?? hook] as const);
  return new Map(pairs.filter(([hook, winner]) => hook !== winner));
}
