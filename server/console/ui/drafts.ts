import { $hasNewBuild, $isStale } from "../api/updates.ts";

/** Carries half-filled forms over the reload that a new build needs. */

const KEY = "coldframe.console.drafts";
const HOLDS_SECRET = /(password|key)":"[^"]/;

/** By page, form and field: what was saved and what was typed, each as JSON. */
type Edits = Record<string, [saved: string, typed: string]>;

const openForms = new Set<Edits>();
const carried = collect();

addEventListener("pagehide", () => ($isStale.get() || $hasNewBuild.get()) && storeDrafts());

function collect(): Edits {
  try {
    const edits = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
    return edits;
  } catch {
    return {};
  }
}

function nameOf(initial: object, field: string): string {
  return `${location.pathname} ${"id" in initial ? initial.id : ""} ${field}`;
}

/** Offers a form's edits for storing, until the returned function is called. */
export function trackDraft<T extends object>(initial: T, changes: Partial<T>): () => void {
  const edits: Edits = {};
  for (const [field, typed] of Object.entries(changes)) {
    if (HOLDS_SECRET.test(JSON.stringify({ [field]: typed }))) continue;
    edits[nameOf(initial, field)] = [
      JSON.stringify(initial[field as keyof T] ?? null),
      JSON.stringify(typed ?? null),
    ];
  }
  openForms.add(edits);
  return () => openForms.delete(edits);
}

/** False where the browser denies storage. */
export function storeDrafts(): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.assign({}, ...openForms)));
    return true;
  } catch {
    return false;
  }
}

/** An edit is dropped if its saved value differs now: someone else changed it, or the new build reshaped it. */
export function takeDraft<T extends object>(initial: T): Partial<T> {
  const changes: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(initial)) {
    const name = nameOf(initial, field);
    const edit = carried[name];
    delete carried[name];
    if (edit?.[0] === JSON.stringify(value ?? null)) changes[field] = JSON.parse(edit[1]);
  }
  return changes as Partial<T>;
}
