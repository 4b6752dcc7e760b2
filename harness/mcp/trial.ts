import type { ServerResponse } from "node:http";
import type { HostTrial, ToolHost } from "../tool-host/tool-host.ts";

/** What the MCP servers need of the trial that they serve. */
export interface McpTrial extends HostTrial {
  tools: ToolHost;
  /** The most requests that the servers take between them. */
  maxAttempts: number;
  scrub(text: string): string;
  /** Keeps a response that may stay open, to close it with the trial. */
  hold(raw: ServerResponse, onClientClose?: () => void): void;
  /** Stops the trial, as at its limit of attempts. */
  overrun(): void;
  /** Voids the trial, because the harness's own code has failed. */
  fail(error: unknown): void;
}
