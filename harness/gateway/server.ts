import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import readBody from "raw-body";
import { messageOf } from "../base/errors.ts";
import { protectIntegers } from "../base/exact-integer.ts";
import { limits } from "../base/limits.ts";
import { mcpRouteAt } from "../mcp/address.ts";
import type { McpHost } from "../mcp/mcp-host.ts";
import { parseJsonBody } from "../wire/parse-body.ts";
import { Refusal } from "../wire/refusal.ts";
import { jsonResponse } from "../wire/response.ts";
import { adapterRoutes } from "./adapter-routes.ts";
import { decodeBody, tooLarge } from "./decode-body.ts";
import { refuse, type ModelRequest } from "./provider.ts";
import { keptQuery, keysIn } from "./request-log.ts";
import type { Session } from "./session.ts";
import { transmit } from "./transmit.ts";
import { turnAwaySites } from "./web-pages.ts";

const LOOPBACK = "127.0.0.1";
const NO_BYTES = Buffer.alloc(0);
const ADDRESS = /^(?:\/t\/(\w+))?([^?]*)\??(.*)/s;

export interface Gateway {
  /** Such as `http://127.0.0.1:4100`. */
  origin: string;
  /** Gives a session an address of its own, under which every API is served. */
  attach(session: Session): { url: string; detach(): void };
  close(): Promise<void>;
}

export interface GatewayOptions {
  host?: string;
  port?: number;
  /** A session to serve at the root, for a gateway that runs by itself. */
  root?: Session;
  /** Sees each request first. True means that it has answered it. */
  intercept?: (incoming: IncomingMessage, raw: ServerResponse) => boolean;
}

type Arrived = Omit<ModelRequest, "text">;

const unread = (error: Error & { status?: number }) =>
  error.status === 413 ? tooLarge() : new Refusal(error.message);

function post(session: Session, request: Arrived, raw: ServerResponse, refusal?: Refusal): void {
  const route = adapterRoutes.get(request.path);
  if (!route) return session.receive(request, raw, refusal);
  if (refusal) throw refusal;
  const text = protectIntegers(session.scrub(request.bytes.toString()));
  const reply = route(session, parseJsonBody(text));
  session.hold(raw);
  void Promise.resolve(reply).then((json) => transmit(raw, jsonResponse(json)));
}

function overMcp(
  session: Session,
  raw: ServerResponse,
  serve: (host: McpHost) => Promise<void>,
): void {
  session
    .mcp()
    .then(serve)
    .catch((error: unknown) => {
      session.fail(error);
      raw.destroy();
    });
}

export async function startGateway(options: GatewayOptions = {}): Promise<Gateway> {
  const sessions = new Map<string, Session>();

  function locate({ url = "" }: IncomingMessage) {
    const [, token, path = "", query = ""] = ADDRESS.exec(url) ?? [];
    const session = token === undefined ? options.root : sessions.get(token);
    return { session, path, query, mcp: mcpRouteAt(path) };
  }

  function serve(incoming: IncomingMessage, raw: ServerResponse, bytes: Buffer, refusal?: Refusal) {
    const { method = "", headers } = incoming;
    const { session, path, query, mcp } = locate(incoming);
    try {
      if (!session) throw new Refusal("No trial is running at this address.", {}, 404);
      session.seeKeys(keysIn(headers, query));
      if (mcp) {
        const arrival = { method, headers, body: refusal ?? bytes.toString() };
        overMcp(session, raw, (host) => host.serveHttp(mcp.server, arrival, raw));
      } else if (method === "GET") transmit(raw, jsonResponse(session.lookUp(path)));
      else if (method !== "POST") throw new Refusal("Use GET or POST.", {}, 405);
      else post(session, { path, query: keptQuery(query), headers, bytes }, raw, refusal);
    } catch (error) {
      const refused = error instanceof Refusal;
      if (!refused) session?.emit("defect", messageOf(error));
      const answer = refused ? error : new Refusal(`Gateway defect: ${messageOf(error)}`, {}, 500);
      if (!raw.headersSent) transmit(raw, refuse(path, answer).wire);
    }
  }

  // The keep-alive is longer than any trial, or a client that wakes from a long sleep would meet a
  // closing socket. A relay's request lasts as long as its process.
  const timeouts = { keepAliveTimeout: 3_600_000, requestTimeout: 0 };
  const server = createServer(timeouts, (incoming, raw) => {
    if (options.intercept?.(incoming, raw)) return;
    const { session, mcp } = locate(incoming);
    // MCP requires this of every server, against DNS rebinding.
    if (mcp && turnAwaySites(incoming, raw)) return;
    if (mcp?.relayed) {
      if (!session) return serve(incoming, raw, NO_BYTES);
      return overMcp(session, raw, (host) => host.serveRelay(mcp.server, incoming, raw));
    }
    const size = { length: incoming.headers["content-length"], limit: limits.requestBytes };
    // Bodies stay bytes: they are counted exactly, even when they are not JSON.
    readBody(incoming, size, (error, bytes = NO_BYTES) => {
      // The rest is read and dropped, so that a client which is still sending sees the refusal.
      if (error) incoming.resume();
      const body = error ? unread(error) : decodeBody(bytes, incoming.headers["content-encoding"]);
      if (body instanceof Refusal) serve(incoming, raw, bytes, body);
      else serve(incoming, raw, body);
    });
  });
  await once(server.listen(options.port ?? 0, options.host ?? LOOPBACK), "listening");
  const { address, port } = server.address() as AddressInfo;
  const host = { "0.0.0.0": LOOPBACK, "::": "::1" }[address] ?? address;
  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

  return {
    origin,
    attach(session) {
      const token = randomBytes(8).toString("hex");
      sessions.set(token, session);
      return {
        url: `${origin}/t/${token}`,
        detach() {
          sessions.delete(token);
          session.close();
        },
      };
    },
    close: () =>
      new Promise((closed) => {
        server.close(() => closed()).closeAllConnections();
      }),
  };
}
