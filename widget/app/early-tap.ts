import { wakeRowOf } from "../dom/late-rows.tsx";
import { $ageGateOpen } from "../state/age-gate.ts";

/** Inline in the page, since the server's markup can be tapped long before any other script has come. */
export const EARLY_TAP_SCRIPT = `onclick=e=>{self.earlyTap=e.target.closest("button[type=button]")}`;

/** Call it as the buttons get their handlers. Returns how to repeat the last tap that came before. */
export function takeEarlyTap(): () => void {
  const { earlyTap } = window as { earlyTap?: HTMLElement | null };
  window.onclick = null;
  // After the page has stopped being inert.
  const repeat = (): void => void setTimeout(() => earlyTap?.isConnected && earlyTap.click());
  return () => {
    wakeRowOf(earlyTap);
    if (!$ageGateOpen.get()) return repeat();
    const stopWaiting = $ageGateOpen.listen(() => {
      stopWaiting();
      repeat();
    });
  };
}
