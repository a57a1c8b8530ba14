import { defineConfig } from "vitest/config";
import { PREACT_ALIAS } from "../../build/react-alias.mjs";

/** These start the built server, so build first. `npm run test:processes` gives them a PostgreSQL. */
export default defineConfig({
  resolve: { alias: PREACT_ALIAS },
  test: {
    // Not `.test.ts`, which the main config would take.
    include: ["tests/processes/**/*.spec.ts"],
    isolate: false,
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
});
