import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // These only stop a test that is stuck. The first run also installs the frameworks.
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
});
