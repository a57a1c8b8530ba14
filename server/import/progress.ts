/** Told how much of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => Promise<void> | void;

/** For a step that is the part of the whole between `from` and `to`. */
export function partOf(whole: OnProgress | undefined, from: number, to: number): OnProgress {
  return (share) => whole?.(from + share * (to - from));
}
