import { plural } from "../../ui/format.ts";
import type { MenuImport } from "./use-import.ts";

export function outcomeLine({
  status,
  problem,
  counts,
}: Pick<MenuImport, "status" | "problem" | "counts">): string {
  if (problem) return `Not imported. ${problem.error}`;
  if (status === "cancelled") return "Cancelled";
  if (status !== "done" || !counts) return "In progress";
  return `${counts.created} new, ${counts.updated} changed, ${plural(counts.skipped, "row")} skipped`;
}
