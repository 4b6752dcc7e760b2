import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/built/*.check.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
