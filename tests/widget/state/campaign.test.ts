import { beforeEach, expect, test, vi } from "vitest";
import { attribution, noteCampaign } from "../../../widget/state/campaign.ts";
import { setPage } from "../../../widget/state/page.ts";

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ toFake: ["Date"] });
  return () => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  };
});

function arrive(query, mode = "whiteLabel") {
  setPage({ mode, partner: 7 });
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ name: `https://shop.example/menu?${query}` }]);
  noteCampaign();
  return attribution();
}

test("a campaign lasts for a day, unless a new one replaces it", () => {
  expect(arrive("UTM_Source=flyer&q=plum")).toEqual({ utm_source: "flyer" });
  expect(arrive("")).toEqual({ utm_source: "flyer" });
  expect(arrive("gclid=1")).toEqual({ gclid: "1" });
  vi.setSystemTime(Date.now() + 24 * 60 * 60_000);
  expect([arrive(""), localStorage.length]).toEqual([undefined, 0]);
});

test.each(["kiosk", "embedded", "framelessEmbed"])("%s keeps none of its own", (mode) => {
  expect([arrive("utm_source=flyer", mode), localStorage.length]).toEqual([undefined, 0]);
});
