import { applySet } from "../apply.ts";
import type { Deal } from "../deal.ts";
import { costOf, type Lot } from "../lots.ts";
import { Board, type Candidate, type Candidates, candidatesOf, decide, type Verdict } from "./board.ts";
import { underCap } from "./capped-estimate.ts";
import { type Budget, better, type Choice, chargeForApplying, NOTHING, tryOut } from "./choice.ts";
import { type Estimate, estimate } from "./estimate.ts";

interface Branch extends Estimate {
  board: Board;
  /** By rank. */
  verdicts: readonly Verdict[];
  /** How many specials are in. */
  size: number;
}

/** Ceilings are sums of fractions of a cent, and float noise must not round one down. */
const NOISE = 1e-3;

/** Weighing a bundle sorts its lots, which costs this many plain visits each. */
const SET_EFFORT = 12;

/**
 * The best set of at most `cap` specials. It decides one special at a time, always on the branch with the
 * highest ceiling, until no branch can beat the best set found. Null if the budget runs out first.
 */
export function branchAndBound(
  deals: readonly Deal[],
  lots: readonly Lot[],
  cap: number,
  budget: Budget,
): Choice | null {
  const candidates = candidatesOf(deals);
  const isCapped = cap < deals.length;
  /** Highest ceiling last. */
  const waiting: Branch[] = [];
  let best = NOTHING;

  function isPromising(ceiling: number, size: number): boolean {
    return ceiling > best.saving || (ceiling === best.saving && size <= best.deals.length);
  }

  function sprout(board: Board, size: number, before: readonly Verdict[], decided?: Candidate): void {
    let effort = board.effort + 2 * deals.length;
    for (const set of candidates.sets)
      if (set.verdict === "open") effort += SET_EFFORT * board.reach(set).length;
    budget.left -= effort * (isCapped ? 2 : 1);
    const loose = estimate(board, candidates);
    const { ceiling, next } =
      isCapped && loose.ceiling >= 0 ? underCap(loose, board, candidates, cap - size) : loose;
    const cents = Math.floor(ceiling + NOISE);
    if (!isPromising(cents, size)) return;
    const verdicts = before.slice();
    if (decided) verdicts[decided.rank] = decided.verdict;
    insert(waiting, { ceiling: cents, next: size < cap ? next : null, board, verdicts, size });
  }

  sprout(
    new Board(lots, 0, candidates),
    0,
    deals.map(() => "open"),
  );
  for (let branch = waiting.pop(); branch && branch.ceiling >= best.saving; branch = waiting.pop()) {
    const { ceiling, next, board, verdicts, size } = branch;
    if (!isPromising(ceiling, size)) continue;
    if (budget.left < 0) return null;
    if (!next) {
      const chosen = deals.filter((_, rank) => verdicts[rank] === "in");
      const rest = tryOut(
        chosen.filter((deal) => deal.shape !== "set"),
        board.lots,
        budget,
      );
      best = better(best, { deals: chosen, saving: board.saving + rest.saving });
      continue;
    }
    for (const candidate of candidates.all) decide(candidate, verdicts[candidate.rank] ?? "open", candidates);
    decide(next, "in", candidates);
    sprout(boardWith(next, board, candidates, budget), size + 1, verdicts, next);
    decide(next, "out", candidates);
    sprout(board, size, verdicts, next);
  }
  return best;
}

function boardWith({ deal }: Candidate, board: Board, candidates: Candidates, budget: Budget): Board {
  if (deal.shape !== "set") return board;
  chargeForApplying(budget, [deal], board.lots);
  const lots = applySet(deal, board.lots);
  budget.left -= lots.length * candidates.all.length;
  return new Board(lots, board.saving + costOf(board.lots) - costOf(lots), candidates, board);
}

/** Among equal ceilings the newest goes last, so that one branch is followed to its end. */
function insert(sorted: Branch[], branch: Branch): void {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.ceiling ?? 0) <= branch.ceiling) low = middle + 1;
    else high = middle;
  }
  sorted.splice(low, 0, branch);
}
