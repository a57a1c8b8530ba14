import { type RefObject, useEffect, useRef } from "react";

/** For a row of links that scrolls sideways. `change` is whatever moves its `aria-current`. */
export function useCurrentInView(change: string | undefined): RefObject<HTMLElement | null> {
  const row = useRef<HTMLElement>(null);
  // Not `scrollIntoView`, which would move the host page too.
  useEffect(() => {
    const current = change && row.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) row.current?.scrollTo({ left: current.offsetLeft - row.current.clientWidth / 3 });
  }, [change]);
  return row;
}
