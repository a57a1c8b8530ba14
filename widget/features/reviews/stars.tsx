import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";

export const STAR = "l2.5 5.3 5.8.8-4.2 4 1 5.7-5.1-2.8-5.1 2.8 1-5.7-4.2-4 5.8-.8z";

const FIVE = [10, 30, 50, 70, 90].map((x) => `M${x} 2${STAR}`).join("");

export function Stars({ rating }: { rating: number }): ReactElement {
  return (
    <svg
      className="stars"
      viewBox="0 0 100 20"
      role="img"
      aria-label={t("{rating, number} out of 5 stars", { rating })}
    >
      <path className="unlit" d={FIVE} />
      <svg width={rating * 20} aria-hidden="true">
        <path d={FIVE} />
      </svg>
    </svg>
  );
}
