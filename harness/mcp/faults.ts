import { STATUS_CODES } from "node:http";
import { INTERNAL_ERROR } from "@modelcontextprotocol/server";
import type { McpFault } from "../scenarios/mcp-schema.ts";

const HANDSHAKES = ["initialize", "server/discover"];

function aimsAt(fault: McpFault, server: string, method: string): boolean {
  const aim = HANDSHAKES.includes(method) ? "connect" : method;
  return (fault.server ?? server) === server && (fault.method ?? aim) === aim;
}

/** Deals out a scenario's MCP faults: the first that is due, each as many times as it asks for. */
export class McpFaultSchedule {
  readonly #seen = new Map<McpFault, number>();
  readonly #dealt = new Map<McpFault, number>();

  constructor(private readonly faults: readonly McpFault[]) {}

  next(server: string, method: string, inSession: boolean): McpFault | undefined {
    const aimed = this.faults.filter(
      (fault) => aimsAt(fault, server, method) && (inSession || !fault.endSession),
    );
    const add = (counts: Map<McpFault, number>, fault: McpFault) =>
      counts.set(fault, (counts.get(fault) ?? 0) + 1);
    for (const fault of aimed) add(this.#seen, fault);
    const due = aimed.find(
      (fault) =>
        (this.#seen.get(fault) ?? 0) > fault.after &&
        (fault.times === "always" || (this.#dealt.get(fault) ?? 0) < fault.times),
    );
    if (due) add(this.#dealt, due);
    return due;
  }
}

export const errorReply = (id: unknown, code: number, message: string) => ({
  jsonrpc: "2.0",
  ...(id !== undefined && { id }),
  error: { code, message },
});

/** What a fault answers in the server's place, if it does. */
export function refusalBy({ status, error }: McpFault, id: unknown) {
  if (error) return errorReply(id, error.code, error.message);
  return status ? errorReply(id, INTERNAL_ERROR, STATUS_CODES[status] ?? "Error") : undefined;
}

export function describeMcpFault(fault: McpFault): string {
  const { status, error, endSession, delay, set, remove, insert, stop } = fault;
  const parts = [
    delay && `waits ${delay} s`,
    status && `answers with HTTP ${status}`,
    error && `gives the JSON-RPC error ${error.code}`,
    endSession && "has forgotten the session",
    (set ?? remove ?? insert) && "sends an edited reply",
    stop === "hang" && "does the work and never replies",
    stop === "drop" && "does the work and cuts the connection",
  ];
  return `The server ${parts.filter(Boolean).join(", and ")}.`;
}
