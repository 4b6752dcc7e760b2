import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type Server,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const KEY = "sk-marker-7Qw2Lx9Zr4Tn8Vb1Kd6";

const servers: Server[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** A provider on loopback, for replies that a second gateway would not give. */
export async function provider(reply: (response: ServerResponse, count: number) => unknown) {
  const seen: { headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    reply(response, seen.push({ headers: request.headers, body }));
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { seen, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}

export function completion(content: string): string {
  const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }];
  return JSON.stringify({ choices, usage: { prompt_tokens: 10, completion_tokens: 2 } });
}
