const MIB = 1024 * 1024;

/** Past these sizes, in bytes, crosshook refuses rather than cuts: padding must not slip past a guard. */
export const LIMITS: Readonly<Record<"payload" | "output" | "hookFile", number>> = {
  payload: 64 * MIB,
  output: 16 * MIB,
  hookFile: 4 * MIB,
};

export function describeLimit(name: keyof typeof LIMITS): string {
  return `${LIMITS[name] / MIB} MiB`;
}
