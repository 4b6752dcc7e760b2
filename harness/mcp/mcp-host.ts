import type { IncomingMessage, ServerResponse } from "node:http";
import { INVALID_REQUEST } from "@modelcontextprotocol/server";
import { suggest } from "../input/suggest.ts";
import { mcpSetupOf } from "./address.ts";
import { errorReply } from "./faults.ts";
import { HttpEndpoint } from "./http-endpoint.ts";
import { serveHttp, type HttpArrival } from "./serve-http.ts";
import { serveRelay } from "./serve-stdio.ts";
import { ToolServer } from "./tool-server.ts";
import type { McpTrial } from "./trial.ts";
import { Wiretap } from "./wiretap.ts";

/** A trial's tools, served over MCP. It loads the SDK, so import it only when a trial needs it. */
export class McpHost {
  readonly #tap: Wiretap;
  readonly #servers: { server: ToolServer; endpoint: HttpEndpoint }[];

  constructor(private readonly trial: McpTrial) {
    const { servers, era } = mcpSetupOf(trial.scenario);
    this.#tap = new Wiretap(trial);
    this.#servers = servers.map((spec) => {
      const server = new ToolServer(spec, trial);
      return { server, endpoint: new HttpEndpoint(server, era) };
    });
  }

  async serveHttp(name: string | undefined, arrival: HttpArrival, raw: ServerResponse) {
    const parts = this.#open(name, "http", raw);
    if (parts) await serveHttp(parts, arrival, raw);
  }

  async serveRelay(name: string | undefined, input: IncomingMessage, raw: ServerResponse) {
    const parts = this.#open(name, "stdio", raw);
    if (parts) await serveRelay(parts, input, raw);
  }

  async close(): Promise<void> {
    await Promise.all(this.#servers.map(({ endpoint }) => endpoint.close()));
  }

  /** Undefined when there is no such server, which the client has then been told. */
  #open(name: string | undefined, transport: "http" | "stdio", raw: ServerResponse) {
    const names = this.#servers.map(({ server }) => server.spec.name);
    const found = this.#servers[name === undefined ? 0 : names.indexOf(name)];
    if (found) {
      const channel = this.#tap.open(found.server.spec.name, transport);
      return { ...found, trial: this.trial, channel };
    }
    const why = `There is no MCP server named ${JSON.stringify(name)}. ${suggest(name ?? "", names)}`;
    raw.writeHead(404, { "content-type": "application/json" });
    return void raw.end(JSON.stringify(errorReply(undefined, INVALID_REQUEST, why)));
  }
}
