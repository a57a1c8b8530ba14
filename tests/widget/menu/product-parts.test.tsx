import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { readListing } from "../../../widget/features/menu/listing-query.ts";
import { useSearchEvent } from "../../../widget/features/menu/search-event.ts";
import { Gallery } from "../../../widget/features/product/gallery.tsx";
import { ZoomFrame } from "../../../widget/features/product/zoom-frame.tsx";
import { $hostOptions, tellHost } from "../../../widget/host/connection.ts";
import { ShopContext, setPage } from "../../../widget/state/page.ts";
import { $sessionKnown } from "../../../widget/state/session.ts";
import { aProduct, aStore } from "../../support/builders.ts";
import { stage } from "../../support/draw.ts";

vi.mock("../../../widget/host/connection.ts", async (original) => ({
  ...(await original()),
  tellHost: vi.fn(),
}));

beforeEach(() => {
  setPage({ mode: "embedded", operator: { cash_back_name: "Green Gold", recommended_sort: true } });
  $sessionKnown.set(true);
  $hostOptions.set(null);
});

test.each([
  ["beside a special", { special_id: 4, special_amount: "20% OFF" }, "$3 back", ["20% OFF", "$3 back"]],
  ["by the operator's name when it has no label", {}, "", ["Green Gold"]],
  ["only where it is earned", { brand_special_prices: {} }, "$3 back", []],
  ["only where a shopper can sign in", { host: { disableAuthFeatures: true } }, "$3 back", []],
])("the product page shows cash back %s", (_, { host = null, ...changes }, discount_label, badges) => {
  $hostOptions.set(host);
  const product = { ...aProduct(), special_id: null, brand_special_prices: { ounce: { discount_label } } };
  const { root, draw } = stage();
  draw(
    <ShopContext.Provider value={aStore()}>
      <Gallery product={{ ...product, ...changes }} alt="" />
    </ShopContext.Provider>,
  );
  expect([...root.querySelectorAll(".badge")].map((badge) => badge.textContent)).toEqual(badges);
});

test("a pinch scales the photo up to three times, and a tap counts again half a second later", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { root, draw, fire } = stage();
  draw(<ZoomFrame />);
  const photo = root.querySelector("button");
  const after = (type, spread) => {
    fire(photo, type, { touches: [0, spread].map((clientX) => ({ clientX, clientY: 0 })) });
    return photo.style.width;
  };
  after("touchstart", 100);
  expect([50, 900, 150].map((spread) => after("touchmove", spread))).toEqual(["100%", "300%", "150%"]);
  vi.advanceTimersByTime(499);
  expect(after("click")).toBe("150%");
  vi.advanceTimersByTime(1);
  expect([after("click"), after("click")]).toEqual(["100%", "300%"]);
});

const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

function Listing({ search, total }) {
  useSearchEvent(readListing(search, {}), total && { total, products: upTo(24).map((id) => ({ id })) });
}

test("the host hears of each search once, with at most 10 filters and 20 products", () => {
  const { draw } = stage();
  const brands = upTo(12).map((id) => `brand=${id}`);
  draw(<Listing search="sort=name" total={90} />);
  draw(<Listing search="q=fog&max_price=40" />);
  draw(<Listing search="q=fog&max_price=40" total={30} />);
  draw(<Listing search="q=fog&max_price=40&page=2" total={30} />);
  draw(<Listing search={brands.join("&")} total={25} />);
  expect(tellHost.mock.calls.map(([, event]) => event)).toMatchObject([
    {
      name: "menuSearch",
      properties: { query: "fog", filters: ["price:-40"], total: 30, productIds: upTo(20) },
    },
    { properties: { query: "", filters: upTo(10).map((id) => `brand:${id}`) } },
  ]);
});
