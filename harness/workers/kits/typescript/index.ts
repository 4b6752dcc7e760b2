// What an adapter imports, as "wirebench/kit".
export { whenHardened } from "./hardened.ts";
export { whenApi, whenMcp, whenNeeded } from "./when-needed.ts";
export { buildTeam, ToolError } from "./job.ts";
export type { Job, PendingCall, Result, Role, Send, Tool, Usage } from "./job.ts";
export { jsonSchema } from "./json-schema.ts";
export { isNullable, itemsOf } from "./shape.ts";
export { ImageResult } from "./tool-result.ts";
export type { Field, Fields, McpServer, Settings, Shape } from "./wire-types.ts";
