import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport as SessionTransport,
  type McpHttpHandler,
} from "@modelcontextprotocol/server";
import { limits } from "../base/limits.ts";
import { errorReply } from "./faults.ts";
import type { ToolServer } from "./tool-server.ts";

const maxRequestBodySize = limits.requestBytes;

// The codes that the SDK's own transport gives.
const BAD_REQUEST = -32000;
const SESSION_NOT_FOUND = -32001;

const refuse = (status: number, code: number, message: string) =>
  Response.json(errorReply(undefined, code, message), { status });

/** One server over Streamable HTTP: the new era without sessions, and the old one with them. */
export class HttpEndpoint {
  readonly #sessions = new Map<string, SessionTransport>();
  readonly #forgotten: SessionTransport[] = [];
  readonly #newEra: McpHttpHandler | undefined;
  #opened = 0;

  constructor(
    private readonly server: ToolServer,
    era: "both" | "old",
  ) {
    if (era === "old") return;
    const options = { legacy: "reject", maxRequestBodySize } as const;
    const handler = (this.#newEra = createMcpHandler(() => server.instance(), options));
    server.announcers.add(() => handler.notify.toolsChanged());
  }

  async fetch(request: Request, parsedBody: unknown): Promise<Response> {
    if (this.#newEra && !(await isLegacyRequest(request, parsedBody))) {
      return this.#newEra.fetch(request, { parsedBody });
    }
    const id = request.headers.get("mcp-session-id");
    if (id === null && !isInitializeRequest(parsedBody)) {
      return refuse(400, BAD_REQUEST, "Bad Request: Mcp-Session-Id header is required");
    }
    const session = id === null ? await this.#openSession() : this.#sessions.get(id);
    if (!session) return refuse(404, SESSION_NOT_FOUND, "Session not found");
    return session.handleRequest(request, { parsedBody });
  }

  /** Its open streams stay, as they do when a server's store of sessions expires an entry. */
  forget(id: string): void {
    this.#forgotten.push(...[this.#sessions.get(id) ?? []].flat());
    this.#sessions.delete(id);
  }

  async close(): Promise<void> {
    const open = [...this.#sessions.values(), ...this.#forgotten];
    await Promise.all([this.#newEra?.close(), ...open.map((session) => session.close())]);
  }

  async #openSession(): Promise<SessionTransport> {
    // A gateway that runs by itself has no end, and many clients never close their sessions.
    const [oldest] = this.#sessions;
    if (oldest && this.#sessions.size >= limits.attempts) {
      this.#sessions.delete(oldest[0]);
      await oldest[1].close();
    }
    const session: SessionTransport = new SessionTransport({
      maxRequestBodySize,
      sessionIdGenerator: () => `session-${++this.#opened}`,
      onsessioninitialized: (id) => void this.#sessions.set(id, session),
      onsessionclosed: (id) => void this.#sessions.delete(id),
    });
    await this.server.lastingInstance().connect(session);
    return session;
  }
}
