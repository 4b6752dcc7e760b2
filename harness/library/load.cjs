// Loads the library once for both entries. Plain JavaScript: Node runs no TypeScript in a package.
const { pathToFileURL } = require("node:url");
const { runsCompiled, sourceProblem } = require("../base/form.cjs");

async function load() {
  const parentURL = pathToFileURL(__filename).href;
  if (runsCompiled) return import(new URL("../../lib/harness/library/api.js", parentURL).href);
  const problem = sourceProblem();
  if (problem) throw new Error(problem);
  // tsImport leaves the caller's own modules alone.
  const { tsImport } = await import("tsx/esm/api");
  return tsImport("./api.ts", { parentURL, tsconfig: false });
}

/** @type {Promise<typeof import("./api.ts")>} */
exports.library = load();
