import type { Declaration } from "../contract/hook.ts";

/** Ten hex digits from two FNV-1a sums. `node:crypto` would cost every event more to load than all hashing does. */
export function shortHash(text: string): string {
  let [low, high] = [0x811c9dc5, 0x2f6e2b1];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 13);
  }
  const digits = (sum: number) => ((sum ^ (sum >>> 20)) & 0xfffff).toString(16).padStart(5, "0");
  return digits(high) + digits(low);
}

/**
 * Returns a function that gives each hook its id. An id rests on what the hook is and which file holds it, never on its
 * position, so it cannot slide onto another hook. Users store ids in `disabled-hooks`: what goes into one is fixed.
 */
export function idMaker(): (hook: Declaration) => string {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return ({ format, source, event, matcherText = "", handler, entry }) => {
    const where = source.plugin
      ? `${source.plugin.name}\0${source.project ?? ""}`
      : (source.migratedFrom ?? source.file);
    const what = JSON.stringify([
      format,
      where,
      event,
      matcherText,
      handler,
      typeof entry.if === "string" ? entry.if : "",
    ]);
    let id: string;
    do {
      const copy = copies.get(what) ?? 0;
      copies.set(what, copy + 1);
      id = shortHash(`${what}${copy}`);
    } while (taken.has(id));
    taken.add(id);
    return id;
  };
}
