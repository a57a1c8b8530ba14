import { applySet } from "../apply.ts";
import type { Deal } from "../deal.ts";
import { costOf, type Lot } from "../lots.ts";
import { Board, type Candidate, candidatesOf } from "./board.ts";
import { underCap } from "./capped-estimate.ts";
import { type Budget, better, type Choice, chargeForApplying, NOTHING, tryOut } from "./choice.ts";
import { type Estimate, estimate } from "./estimate.ts";

interface Branch extends Estimate {
  board: Board;
  /** How many specials are in. */
  size: number;
}

/** Ceilings are sums of fractions of a cent, and float noise must not round one down. */
const NOISE = 1e-3;

/**
 * The best set of at most `cap` specials. It decides one special at a time and drops each branch whose
 * ceiling cannot beat the best set so far. If the budget runs out, that set is returned as it stands.
 */
export function branchAndBound(
  deals: readonly Deal[],
  lots: readonly Lot[],
  cap: number,
  budget: Budget,
): Choice {
  const candidates = candidatesOf(deals);
  const listCost = costOf(lots);
  let best = NOTHING;

  function branchAt(board: Board, size: number): Branch {
    const isCapped = cap < deals.length;
    budget.left -= (board.lots.length + 4) * (deals.length + 4) * (isCapped ? 2 : 1);
    const loose = estimate(board, candidates);
    const { ceiling, next } =
      isCapped && isPromising(loose.ceiling, size) ? underCap(loose, board, candidates, cap - size) : loose;
    return { board, size, ceiling, next: size < cap ? next : null };
  }

  function isPromising(ceiling: number, size: number): boolean {
    const most = Math.floor(ceiling + NOISE);
    return most > best.saving || (most === best.saving && size <= best.deals.length);
  }

  function boardWith(candidate: Candidate, board: Board): Board {
    const { deal } = candidate;
    if (deal.shape !== "set") return board;
    let after = board.next.get(candidate);
    if (!after) {
      chargeForApplying(budget, [deal], board.lots);
      const lots = applySet(deal, board.lots);
      after = lots === board.lots ? board : new Board(lots, listCost - costOf(lots), candidates, board);
      board.next.set(candidate, after);
    }
    return after;
  }

  function explore({ board, size, ceiling, next }: Branch): void {
    if (budget.left < 0 || !isPromising(ceiling, size)) return;
    if (!next) {
      const chosen = candidates.all.filter(({ verdict }) => verdict === "in").map(({ deal }) => deal);
      const rest = tryOut(
        chosen.filter((deal) => deal.shape !== "set"),
        board.lots,
        budget,
      );
      best = better(best, { deals: chosen, saving: board.saving + rest.saving });
      return;
    }

    decide(next, "out", board);
    const branches: [Candidate["verdict"], Branch][] = [["out", branchAt(board, size)]];
    const after = boardWith(next, board);
    if (next.deal.shape !== "set" || after !== board) {
      decide(next, "in", board);
      branches.push(["in", branchAt(after, size + 1)]);
    }
    for (const [verdict, branch] of branches.sort(([, a], [, b]) => b.ceiling - a.ceiling)) {
      decide(next, verdict, board);
      explore(branch);
    }
    decide(next, "open", board);
  }

  explore(branchAt(new Board(lots, 0, candidates), 0));
  return best;
}

/** Product specials are decided last and opened again on the way back, so no other board's rows go stale. */
function decide(candidate: Candidate, verdict: Candidate["verdict"], board: Board): void {
  candidate.verdict = verdict;
  if (candidate.deal.shape === "unit") for (const row of board.reach(candidate)) row.isStale = true;
}
