// The package's export. Plain JavaScript, because Node runs no TypeScript under node_modules.
import { tsImport } from "tsx/esm/api";

// tsImport leaves the caller's own modules alone. It runs now, outside any test's time limit.
/** @type {typeof import("./open-gateway.ts")} */
const { openGateway } = await tsImport("./open-gateway.ts", {
  parentURL: import.meta.url,
  tsconfig: false,
});

/** @type {typeof import("./api.js").startGateway} */
export const startGateway = openGateway;
