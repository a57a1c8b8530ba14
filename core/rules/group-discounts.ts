import type { PhotoKind } from "../contract/documents.ts";
import { messages } from "../words/t.ts";

export interface Group {
  type: string;
  required_age: number | null;
}

/** What the shopper's profile shows. */
export interface Evidence {
  /** On the store's calendar. Null without a date of birth. */
  age: number | null;
  photos: readonly PhotoKind[];
}

export const GROUP_REFUSALS = messages({
  sign_in: "Sign in to see discounts",
  birth_date: "Please enter your date of birth to get this discount.",
  age: "You do not meet the age requirement for this discount.",
  photo: "ID required for discount",
  unavailable: "This discount is not available online.",
});

export type GroupRefusal = keyof typeof GROUP_REFUSALS;

interface Proof {
  photos: PhotoKind[];
  /** Which side of the special's `required_age` the shopper must be on. */
  age?: "at least" | "at most";
  /** What staff ask to see. */
  document: string;
}

const GOVERNMENT: Proof = { photos: ["government_photo"], document: "government ID" };
const ASSISTANCE: Proof = { photos: ["government_assistance_photo"], document: "government assistance card" };

const PROOFS = new Map<string, Proof>([
  ["senior", { photos: [], age: "at least", document: "ID" }],
  ["veteran", { photos: ["veteran_photo"], document: "veteran ID" }],
  ["student", { photos: ["student_photo"], document: "student ID" }],
  ["medical", { photos: ["mmj_card", "mmj_card_back"], document: "medical card" }],
  ["pediatric", { photos: [], age: "at most", document: "ID" }],
  ["member", { photos: [], document: "membership" }],
  ...["industry", "locals", "ssi", "snap", "medicaid", "medicare"].map((it) => [it, GOVERNMENT] as const),
  ...["chip", "pace", "pacenet", "wic", "pa gov"].map((it) => [it, ASSISTANCE] as const),
]);

export const GROUP_TYPES: string[] = [...PROOFS.keys()];

/** "PA Gov" and "pa_gov" are one group. */
export function groupKey(type: string): string {
  return type
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
}

export function proofFor(type: string): Proof | undefined {
  return PROOFS.get(groupKey(type));
}

/** Null when the shopper qualifies. A guest has no evidence. */
export function whyNotInGroup({ type, required_age }: Group, evidence: Evidence | null): GroupRefusal | null {
  const proof = proofFor(type);
  if (!proof || (proof.age && required_age === null)) return "unavailable";
  if (!evidence) return "sign_in";
  if (!proof.photos.every((kind) => evidence.photos.includes(kind))) return "photo";
  if (!proof.age || required_age === null) return null;
  if (evidence.age === null) return "birth_date";
  return (proof.age === "at least" ? evidence.age >= required_age : evidence.age <= required_age)
    ? null
    : "age";
}

/** A profile holds only what the shopper put there, so staff see the original. */
export function whatToCheck({ type, required_age }: Group): string {
  const proof = proofFor(type);
  const age = proof?.age ? ` They must be ${proof.age} ${required_age} years old.` : "";
  return `Check the shopper's ${proof?.document ?? "ID"} at hand-over.${age}`;
}
