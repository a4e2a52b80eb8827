/** A steady clock. The `performance` global would load a module on every start. */
export function nowMs(): number {
  return process.uptime() * 1000;
}
