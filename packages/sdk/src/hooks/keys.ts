/** Every key of a type, in a form that the compiler keeps complete. */
export type Keys<T> = Readonly<Record<keyof T, true>>;

/** Throws over a key that would be ignored: a guard may be what it was meant to set up. */
export function requireKnownKeys(given: object, known: readonly string[], lacks: string): void {
  const [stray] = Object.entries(given).find(([key, value]) => value !== undefined && !known.includes(key)) ?? [];
  if (stray !== undefined) throw new TypeError(`${lacks} "${stray}". Use one of: ${known.join(", ")}.`);
}
