export function quantile(samples: readonly number[], share: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.round(share * (samples.length - 1))];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export function median(samples: readonly number[]): number {
  return quantile(samples, 0.5);
}

/** Runs each contender once a round, every other round in reverse, so that the machine's moods hit all alike. */
export async function interleaved<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, () => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) samples[name].push(await contenders[name]());
  }
  return samples;
}
