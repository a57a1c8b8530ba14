/** One line of the table. Every cell is text with its unit, such as "1,480/s (0.62x)". */
export interface Row {
  measure: string;
  /** Empty where the target is absolute. */
  baseline: string;
  ours: string;
  target: string;
  /** Null for a figure that has no target. */
  met: boolean | null;
}

export interface Settings {
  /** Fewer and shorter rounds, for trying a change. */
  quick: boolean;
}

/** Starts what it needs and stops it again. It throws when an answer was wrong, and logs only to stderr. */
export type Benchmark = (settings: Settings) => Promise<Row[]>;

export function markdownTable(rows: readonly Row[]): string {
  const lines = rows.map(({ measure, baseline, ours, target, met }) => {
    const result = met === null ? "" : met ? "met" : "**missed**";
    return [measure, baseline, ours, target, result];
  });
  return [["Measure", "Baseline", "Ours", "Target", "Result"], Array(5).fill("---"), ...lines]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** With thousands separators and at most `digits` decimals. */
export function figure(value: number, digits = 0): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: digits });
}

/** A row whose one criterion is that ours is at most `most` times the baseline. */
export function ratioRow(measure: string, baseline: number, ours: number, unit: string, most: number): Row {
  const cell = (value: number): string => `${figure(value, value < 1 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  return {
    measure,
    baseline: cell(baseline),
    ours: `${cell(ours)} (${figure(ours / baseline, 2)}x)`,
    target: `within ${most}x`,
    met: ours <= most * baseline,
  };
}

/** A figure that has no target. */
export function noteRow(measure: string, ours: string): Row {
  return { measure, baseline: "", ours, target: "", met: null };
}
