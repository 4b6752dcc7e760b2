// The package's entry for `import`.
import { createRequire } from "node:module";

/** @type {(path: string) => typeof import("./load.cjs")} */
const require = createRequire(import.meta.url);

// It loads now, outside any test's time limit.
export const { startGateway } = await require("./load.cjs").library;
