import type { ReactElement } from "react";

/** A share from 0 to 1, beside its figure. SVG, as the page's policy allows no inline style. */
export function Bar({ share }: { share: number }): ReactElement {
  return (
    <svg className="share-bar" aria-hidden="true">
      <rect width={`${Math.round(share * 100)}%`} height="100%" rx="4" />
    </svg>
  );
}
