import { join } from "node:path";
import { harnessRoot } from "../base/paths.ts";
import { mcpSchema, type McpSetup } from "../scenarios/mcp-schema.ts";

// Where a client finds a trial's servers. This file does not load the SDK.

export type McpAddress = { name: string } & (
  { transport: "http"; url: string } | { transport: "stdio"; command: string; args: string[] }
);

const RELAY = join(harnessRoot, "mcp", "relay.js");
/** The second command keeps the shell from replacing itself with the first. */
const WRAPPER = ["-c", '"$@"; exit $?', "sh"];

/** A scenario that says nothing of MCP gets one healthy server. */
export const mcpSetupOf = ({ mcp }: { mcp?: McpSetup | null }): McpSetup =>
  mcp ?? mcpSchema.parse({});

/** The first server, over HTTP. */
export const mcpUrl = (trialUrl: string) => `${trialUrl}/mcp`;

export function mcpAddresses({ transport, servers }: McpSetup, trialUrl: string): McpAddress[] {
  return servers.map(({ name, wrapped }) => {
    const url = `${trialUrl}/mcp/${name}`;
    if (transport === "http") return { name, transport, url };
    const args = [RELAY, `${url}/stdio`];
    return wrapped
      ? { name, transport, command: "/bin/sh", args: [...WRAPPER, process.execPath, ...args] }
      : { name, transport, command: process.execPath, args };
  });
}

export interface McpRoute {
  /** Undefined stands for the first server. */
  server: string | undefined;
  /** The request is a relay's, and its body is the client's standard input. */
  relayed: boolean;
}

export function mcpRouteAt(path: string): McpRoute | undefined {
  const match = /^\/mcp(?:\/([^/]+)(\/stdio)?)?\/?$/.exec(path);
  return match ? { server: match[1], relayed: match[2] !== undefined } : undefined;
}
