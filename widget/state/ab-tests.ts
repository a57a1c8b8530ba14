import { readStored, writeStored } from "./storage.ts";
import { visitorId } from "./visitor.ts";

export type TestName = "feeLabel" | "persistCheckoutData";
export type Arm = "off" | "on";

/** FNV-1a. Its top bit is used, since the lowest is a mere parity and would tie the tests to each other. */
export function assignArm(visitor: string, test: TestName): Arm {
  let hash = 0x811c9dc5;
  for (const letter of `${test}:${visitor}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash < 0 ? "on" : "off";
}

/** The visitor's side of a test. A link's `test:{name}` parameter overwrites the stored one. */
export function armOf(test: TestName): Arm {
  const stored = readStored<Arm>(`test:${test}`);
  if (stored) return stored;
  const arm = assignArm(visitorId(), test);
  writeStored(`test:${test}`, arm);
  return arm;
}
