/** A sleeping tablet makes no sound. Browsers drop the lock when the page is hidden, and may refuse it. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const take = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}
