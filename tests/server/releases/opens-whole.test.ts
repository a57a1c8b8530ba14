import { beforeAll, describe, expect, test } from "vitest";
import { countRows, testDatabase } from "../../support/database.ts";
import { askAll, signInAgain } from "./support/answers.ts";
import { afterSuite } from "./support/cleanup.ts";
import { stoppedAt } from "./support/clock.ts";
import { RELEASES } from "./support/releases.ts";
import { UPGRADES, upgraded } from "./support/upgrades.ts";

/** Version 1's first store chose no limits, and now has Colorado's ounce a day. These are its bags' milligrams. */
const MEASURED = {
  "guest /carts?uuid=8dee89b1-4ce4-4bf9-af24-8861e8857ded": {
    normalized_total: 14131.0625,
    normalized_earlier: 0,
  },
  "kiosk /carts?uuid=a3183567-7d40-47b6-bf61-e24fd55412f9": { normalized_total: 1000, normalized_earlier: 0 },
  "member /carts?uuid=16008229-f105-490f-9b4d-b4832e7b0f2a": {
    normalized_total: 2000,
    normalized_earlier: 12587.375,
  },
};

function withStatesLimit(question, body) {
  if (!MEASURED[question]) return body;
  const usage = [{ ...MEASURED[question], normalized_limit: 28349.5, window_days: 1, over: false }];
  return { cart: { ...body.cart, limit_report: { ...body.cart.limit_report, usage } } };
}

describe.each(RELEASES)("version $version", (release) => {
  describe.each(UPGRADES)("$way", (upgrade) => {
    const { kept, changedByRestore } = release.answers;
    const recorded = upgrade.isRestore ? { ...kept, ...changedByRestore } : kept;
    const atEnd = afterSuite();
    let shop = null;

    beforeAll(async () => {
      shop = await upgraded(release, upgrade, atEnd);
      shop.server = await shop.serve(stoppedAt(release.capturedAt));
    }, 120_000);

    async function expectRecordedAnswers() {
      const tokens = {
        ...release.tokens,
        ...(upgrade.isRestore && (await signInAgain(shop.server, release))),
      };
      const answers = await askAll(shop.server, tokens, Object.keys(recorded));
      for (const [question, body] of Object.entries(recorded))
        expect
          .soft(answers[question], question)
          .toMatchObject({ status: 200, body: withStatesLimit(question, body) });
      expect(shop.server.errors()).toEqual([]);
    }

    test("has lost no row", async () => {
      const db = await testDatabase(shop.location);
      for (const [table, rows] of Object.entries(release.rows[upgrade.isRestore ? "restored" : "kept"]))
        if (rows > 0) expect.soft(await countRows(db, table), table).toBeGreaterThanOrEqual(rows);
    });

    test("still answers all that the release answered", expectRecordedAnswers);

    test("answers the same after a second start", async () => {
      await shop.server.stop();
      shop.server = await shop.serve(stoppedAt(release.capturedAt));
      await expectRecordedAnswers();
    }, 60_000);
  });
});
