import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { SlowestFirst } from "./tests/support/slowest-first.ts";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // To load the harness anew for each file would take a tenth of the run.
    isolate: false,
    setupFiles: "tests/support/around-each-file.ts",
    // Vitest keeps one core free by default. But many tests wait, and others can work meanwhile.
    maxWorkers: availableParallelism() + 2,
    // Most of a test's garbage dies young, and is cheapest to free while it is still in this space.
    execArgv: ["--min-semi-space-size=32"],
    sequence: { sequencer: SlowestFirst },
    // These only stop a test that is stuck. The first run also installs the frameworks.
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
});
