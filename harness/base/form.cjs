// Which form of Wirebench this is. CommonJS, so that every entry can read it before any other code.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const has = (/** @type {string} */ name) => existsSync(join(__dirname, "..", "..", name));

/** npm never packs the lock file, so an installed package has none. */
const isCheckout = has("package-lock.json");
exports.isCheckout = isCheckout;

/**
 * An installed package runs the modules that npm compiled into lib/ as it packed it. A checkout
 * runs its source. So does a package that was installed from git with scripts off, which has no lib/.
 */
exports.runsCompiled = !isCheckout && has("lib");

/** Why the source cannot run, if it cannot. The tokenizer is shipped only as a part of lib/. */
exports.sourceProblem = () => {
  try {
    require.resolve("gpt-tokenizer");
    return undefined;
  } catch {
    return 'Wirebench was installed with scripts off, so it has no tokenizer. Install it again without --ignore-scripts, or run "npm install gpt-tokenizer".';
  }
};
