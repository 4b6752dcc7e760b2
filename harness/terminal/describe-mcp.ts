import type { McpEvent } from "../schema/trace.ts";

/** What happened between a client and an MCP server, in a few words. */
export function mcpHeadline({ kind, from, method, http, transport }: McpEvent): string {
  if (kind === "started") return "the client starts the server";
  if (kind === "input-ended") return "the client ends the server's input";
  if (kind === "withheld") return `the server withholds its reply to ${method}`;
  if (kind === "closed" && transport === "stdio") {
    return from === "client" ? "the server's process is ended" : "the server exits";
  }
  if (kind === "closed") return `the ${from} closes the stream${method ? ` of ${method}` : ""}`;
  if (from === "server" && !method?.startsWith("notifications/")) {
    return method ? `the server replies to ${method}` : "the server replies with an error";
  }
  const status = http?.status ? ` (HTTP ${http.status})` : "";
  return `the ${from} sends ${method ?? http?.method ?? "a message"}${status}`;
}
