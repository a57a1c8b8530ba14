import { beforeEach, expect, test, vi } from "vitest";
import { dismissPrompt, isPromptDue, showPassingPrompt } from "../../../widget/features/cash-back/prompts.ts";
import { $notice, notify } from "../../../widget/state/notices.ts";
import { setPage } from "../../../widget/state/page.ts";

const DAY = 24 * 60 * 60_000;

beforeEach(() => {
  setPage({ mode: "embedded", partnerId: 1 });
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** What `read` gives a millisecond before `time` has passed, and when it has. */
function around(time, read) {
  return [time - 1, 1].map((step) => {
    vi.advanceTimersByTime(step);
    return read();
  });
}

test("a notice shows for six seconds, however long the one before it had left", () => {
  notify("First");
  vi.advanceTimersByTime(5000);
  notify("Second");
  expect(around(6000, () => $notice.get())).toEqual(["Second", null]);
});

test("a prompt with no button goes after ten seconds, and is not shown again at once", () => {
  showPassingPrompt("waiting", "Cash back is waiting");
  expect(around(10_000, () => $notice.get())).toEqual(["Cash back is waiting", null]);
  showPassingPrompt("waiting", "Cash back is waiting");
  expect($notice.get()).toBeNull();
});

test.each([
  ["link-bank", 14],
  ["sign-in", 1],
])("the %s prompt comes back %i days after it is dismissed", (name, days) => {
  dismissPrompt(name);
  expect(around(days * DAY, () => isPromptDue(name))).toEqual([false, true]);
});
