import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { McpAddress } from "../../harness/mcp/address.ts";

export const CLIENT_INFO = { name: "test", version: "1.0.0" };

/** The official client, connected. It speaks the new era where the server does. */
export async function connectTo(address: McpAddress, options: object = {}): Promise<Client> {
  const client = new Client(CLIENT_INFO, { versionNegotiation: { mode: "auto" }, ...options });
  await client.connect(
    address.transport === "http"
      ? new StreamableHTTPClientTransport(new URL(address.url))
      : new StdioClientTransport({ command: address.command, args: address.args }),
  );
  return client;
}
