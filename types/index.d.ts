// Generated from harness/library by `npm run schemas`.
export * from "./api.cjs";
