import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test touches module state, so files can share a worker and skip reloading the engines.
  test: { include: ["tests/**/*.test.ts"], isolate: false, maxWorkers: "100%", testTimeout: 60_000 },
});
