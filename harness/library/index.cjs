// The package's entry for `require`. The library is still loading, so each function must be async.
const Module = require("node:module");

// Jest's own `require` cannot load ES modules, so this asks Node's.
/** @type {typeof import("./load.cjs")} */
const { library } = new Module(__filename).require(require.resolve("./load.cjs"));

/** @type {typeof import("./api.ts").startGateway} */
exports.startGateway = async (...args) => (await library).startGateway(...args);
