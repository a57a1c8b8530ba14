import fc from "fast-check";

/** `forAll([arbitrary, ...], check)`: seeded, so that a failure repeats, and short. */
export function forAll(arbitraries, check, numRuns = 200) {
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed: 420, numRuns },
  );
}
