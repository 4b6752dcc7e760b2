import type { IncomingMessage, ServerResponse } from "node:http";
import {
  INVALID_REQUEST,
  PARSE_ERROR,
  parseJSONRPCMessage,
  type JSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { limits } from "../base/limits.ts";
import { errorReply, refusalBy } from "./faults.ts";
import { unreadable } from "./serve-http.ts";
import type { ToolServer } from "./tool-server.ts";
import type { McpTrial } from "./trial.ts";
import type { Channel } from "./wiretap.ts";

const TOO_LONG = `The message is over the limit of ${limits.requestBytes / 2 ** 20} MB.`;

/** Calls `onLine` with each line, or with undefined for one that is over the limit. */
export function lineSplitter(onLine: (line: string | undefined) => void): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let length = 0;
  const keep = (part: Buffer) => {
    const fitted = length <= limits.requestBytes;
    length += part.length;
    if (length <= limits.requestBytes) parts.push(part);
    else if (fitted) onLine(undefined);
  };
  return (chunk) => {
    let rest = chunk;
    for (let end = rest.indexOf(10); end >= 0; end = rest.indexOf(10)) {
      keep(rest.subarray(0, end));
      if (length <= limits.requestBytes) onLine(Buffer.concat(parts).toString().trim());
      [parts, length, rest] = [[], 0, rest.subarray(end + 1)];
    }
    keep(rest);
  };
}

function asMessage(value: unknown): JSONRPCMessage | undefined {
  try {
    return parseJSONRPCMessage(value);
  } catch {
    return undefined;
  }
}

interface Parts {
  trial: McpTrial;
  server: ToolServer;
  channel: Channel;
}

/** Serves one relay. Its request is the client's input, and the relay exits when `raw` closes. */
export async function serveRelay(
  { trial, server, channel }: Parts,
  input: IncomingMessage,
  raw: ServerResponse,
): Promise<void> {
  let exited = false;
  function write(message: unknown): void {
    if (exited) return;
    const outgoing = channel.send(message);
    if ("text" in outgoing) raw.write(`${outgoing.text}\n`);
    else if (outgoing.stop === "drop") {
      exited = true;
      raw.socket?.end();
    }
  }
  const transport: Transport = {
    start: () => Promise.resolve(),
    send: (message) => Promise.resolve(write(message)),
    close: () => Promise.resolve(transport.onclose?.()),
  };

  async function read(line: string | undefined): Promise<void> {
    const received = line === "" || exited ? undefined : channel.receive(line ?? "");
    if (!received) return;
    if (received.message === undefined) {
      const why = line === undefined ? TOO_LONG : unreadable(line)?.message;
      return write(errorReply(undefined, PARSE_ERROR, why ?? "Parse error"));
    }
    await channel.due(received);
    const message = asMessage(received.message);
    const refusal = received.fault && refusalBy(received.fault, received.id);
    if (message && !refusal) transport.onmessage?.(message);
    else
      write(refusal ?? errorReply(undefined, INVALID_REQUEST, "This is not a JSON-RPC message."));
  }

  channel.record({ from: "client", kind: "started" });
  trial.hold(raw, () => exited || channel.record({ from: "client", kind: "closed" }));
  raw.once("close", () => {
    exited = true;
    void transport.close();
  });
  raw.writeHead(200, { "content-type": "application/jsonl" }).flushHeaders();
  if (trial.scenario.mcp?.era === "old") await server.lastingInstance().connect(transport);
  else serveStdio(() => server.lastingInstance(), { transport });

  input.on(
    "data",
    lineSplitter((line) => void read(line).catch((error) => trial.fail(error))),
  );
  input.on("end", () => {
    if (exited) return;
    channel.record({ from: "client", kind: "input-ended" });
    if (server.spec.lingers) return;
    // Replies that need no wait still go out, as they would from a real process.
    setImmediate(() => {
      if (!exited) channel.record({ from: "server", kind: "closed" });
      exited = true;
      raw.end();
    });
  });
}
