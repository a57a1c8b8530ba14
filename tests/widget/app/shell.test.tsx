import { expect, test, vi } from "vitest";
import { Router } from "wouter";
import { ErrorBoundary } from "../../../widget/app/error-boundary.tsx";
import { Header } from "../../../widget/app/header.tsx";
import { tellHost } from "../../../widget/host/connection.ts";
import { setPage } from "../../../widget/state/page.ts";
import { $sessionKnown } from "../../../widget/state/session.ts";
import { stage } from "../../support/draw.ts";

vi.mock("../../../widget/host/connection.ts", async (original) => ({
  ...(await original()),
  tellHost: vi.fn(),
}));
vi.mock("../../../widget/app/lazy-modules.ts", () => ({ reportError: () => {} }));

test.each([
  ["whiteLabel", false, ["Green Door", "Sign in", "Bag"]],
  ["whiteLabel", true, ["Green Door"]],
  ["embedded", true, []],
])("in %s with checkout %s, the header has %j", (mode, isCheckout, controls) => {
  setPage({ mode, branding: { name: "Green Door" } });
  $sessionKnown.set(true);
  const { root, draw } = stage();
  draw(
    <Router hook={() => ["/cart", () => {}]}>
      <Header isBrowsing={false} isCheckout={isCheckout} />
    </Router>,
  );
  expect([...root.querySelectorAll("a, button")].map((it) => it.textContent)).toEqual(controls);
});

function Broken() {
  throw new Error("ada@example.com");
}

test("the host hears of a crash, and not of its details", () => {
  stage().draw(
    <ErrorBoundary path="/menu">
      <Broken />
    </ErrorBoundary>,
  );
  expect(tellHost.mock.calls).toEqual([
    ["error", { code: "screen_failed", message: "Sorry, an unexpected error has occurred." }],
  ]);
});
