import type { Env } from "../contract/json.ts";

/** Whether both have the same names and values. It is written for speed where `a` is `process.env`. */
export function isSameEnv(a: Env, b: Env): boolean {
  const names = Object.getOwnPropertyNames(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name] && name in b);
}

const latest = new WeakMap<Env, { additions: Env; env: Env }>();

/** A hook's whole environment. Hooks that add the same share one, which spares a launcher from going through it again. */
export function environmentOf(hostEnv: Env, additions: Env): Env {
  const known = latest.get(hostEnv);
  if (known && isSameEnv(known.additions, additions)) return known.env;
  const env = Object.assign({}, hostEnv, additions);
  latest.set(hostEnv, { additions: { ...additions }, env });
  return env;
}
