/** Times in milliseconds. */
export interface Measure {
  medianMs: number;
  p99Ms: number;
  samples: number;
  /** Peak resident memory. */
  memoryMb?: number;
}

export interface Row extends Measure {
  path: string;
  against: string;
  againstMs: number;
  ratio: number;
  /** The highest ratio that counts as met. */
  target?: number;
  /** Set where memory has the same target as time. */
  memoryRatio?: number;
}

export function measure(timesMs: readonly number[], memoryMb?: number): Measure {
  const sorted = timesMs.toSorted((a, b) => a - b);
  const at = (quantile: number) => sorted[Math.ceil(sorted.length * quantile) - 1] as number;
  return { medianMs: at(0.5), p99Ms: at(0.99), samples: sorted.length, memoryMb };
}

export function row(path: string, own: Measure, against: string, againstMs: number, target?: number): Row {
  return { path, ...own, against, againstMs, ratio: own.medianMs / againstMs, target };
}

/** On a busy machine an agent's added time can come out as nothing, and no ratio to that means anything. */
export function isMet({ ratio, memoryRatio = 0, target = Number.POSITIVE_INFINITY }: Row): boolean {
  return ratio > 0 && Math.max(ratio, memoryRatio) <= target;
}

/** Takes one sample of each in turn, so that a busy moment falls on all alike. The first `warmUp` rounds do not count. */
export async function interleave<Name extends string>(
  takers: Record<Name, () => number | number[] | Promise<number | number[]>>,
  rounds: number,
  warmUp = 0,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(takers) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const taken = await takers[name]();
      if (round >= 0) samples[name] = samples[name].concat(taken);
    }
  }
  return samples;
}
