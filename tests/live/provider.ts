import { once } from "node:events";
import {
  createServer,
  request as forward,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { cleanUps } from "../support/clean-ups.ts";

export const KEY = "sk-marker-7Qw2Lx9Zr4Tn8Vb1Kd6";

/** A provider on loopback, for replies that a second gateway would not give. */
export async function provider(
  reply: (response: ServerResponse, count: number, body: string) => unknown,
) {
  const seen: { headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    reply(response, seen.push({ headers: request.headers, body }), body);
  });
  cleanUps.push(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { seen, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}

/** A network proxy on loopback. It notes what it is asked for, and reaches only `target`. */
export async function networkProxy(target: string) {
  const { port } = new URL(target);
  const seen: { asked: string; credentials: string | undefined }[] = [];
  const note = ({ method, url, headers }: IncomingMessage) =>
    seen.push({ asked: `${method} ${url}`, credentials: headers["proxy-authorization"] });
  const server = createServer((request, response) => {
    note(request);
    const { method, headers, url = "" } = request;
    const options = { host: "127.0.0.1", port, method, headers, path: new URL(url).pathname };
    request.pipe(
      forward(options, (reply) => reply.pipe(response.writeHead(reply.statusCode!, reply.headers))),
    );
  });
  server.on("connect", (request, socket) => {
    note(request);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  cleanUps.push(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { seen, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export function completion(content: string): string {
  const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }];
  return JSON.stringify({ choices, usage: { prompt_tokens: 10, completion_tokens: 2 } });
}
