// Which form of Wirebench this is. CommonJS, so that every entry can read it before any other code.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "..", "..");

/**
 * An installed package runs the modules that npm compiled into lib/ as it packed it. A checkout,
 * known by the lock file that npm never packs, runs its source. So does a package that was
 * installed from git with scripts off, which has no lib/.
 */
exports.runsCompiled =
  existsSync(join(root, "lib")) && !existsSync(join(root, "package-lock.json"));
