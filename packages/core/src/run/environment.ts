import type { EventContext } from "../contract/dialect.ts";
import type { Env } from "../contract/json.ts";

const latest = new WeakMap<EventContext, { additions: Env; env: Env }>();

function isSame(a: Env, b: Env): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name] && name in b);
}

/** A hook's whole environment. Reading `process.env` is slow, so an event's hooks share one while they add the same. */
export function environmentOf(context: EventContext, additions: Env): Env {
  const known = latest.get(context);
  if (known && isSame(known.additions, additions)) return known.env;
  const env = Object.assign({}, context.env, additions);
  latest.set(context, { additions, env });
  return env;
}
