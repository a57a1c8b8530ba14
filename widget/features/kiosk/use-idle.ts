import { useEffect, useState } from "react";
import { resetKiosk } from "./kiosk-state.ts";

const ACTIVITY = ["click", "keydown", "input", "wheel", "touchmove"];

/** The seconds left until the kiosk resets itself. Any touch starts them again. */
export function useIdleReset(seconds: number): number {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    let touchedAt = Date.now();
    const count = (): void => {
      const remaining = seconds - Math.floor((Date.now() - touchedAt) / 1000);
      if (remaining > 0) setLeft(remaining);
      else void resetKiosk();
    };
    const touch = (): void => {
      touchedAt = Date.now();
      count();
    };
    count();
    const ticking = setInterval(count, 1000);
    const stop = new AbortController();
    for (const type of ACTIVITY) addEventListener(type, touch, { passive: true, signal: stop.signal });
    return () => {
      clearInterval(ticking);
      stop.abort();
    };
  }, [seconds]);
  return left;
}
