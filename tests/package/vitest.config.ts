import { defineConfig } from "vitest/config";

// Apart from the other tests, since it installs from the registry.
export default defineConfig({
  test: { include: ["tests/package/*.check.ts"], testTimeout: 120_000, hookTimeout: 900_000 },
});
