import {
  INVALID_PARAMS,
  ProtocolError,
  Server,
  type CallToolResult,
  type ListToolsResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import { copyOfJson, isRecord, tryParseJson } from "../base/json.ts";
import { listedName, serves, type McpServerSpec } from "../scenarios/mcp-schema.ts";
import type { ToolReply } from "../tool-host/tool-host.ts";
import type { Tool } from "../tools/definition.ts";
import { inputSchema } from "./input-schema.ts";
import type { McpTrial } from "./trial.ts";

const PROGRESS_SECONDS = 1;
const objectSchema = z.object({ type: z.literal("object") }).catchall(z.json());

function resultOf({ ok, result, json, mediaType }: ToolReply): CallToolResult {
  const text = { type: "text" as const, text: result };
  if (!ok) return { content: [text], isError: true };
  if (mediaType) {
    const image = { type: "image" as const, data: result, mimeType: mediaType };
    return { content: [{ type: "text", text: "Here it is." }, image] };
  }
  const value = json ? tryParseJson(result) : undefined;
  return { content: [text], ...(isRecord(value) && { structuredContent: value }) };
}

/** One of a scenario's servers. All its connections share its list of tools. */
export class ToolServer {
  /** Each tells some clients that the list has changed. */
  readonly announcers = new Set<() => unknown>();
  #called = false;

  constructor(
    readonly spec: McpServerSpec,
    private readonly trial: McpTrial,
  ) {}

  /** The SDK's server, for one connection or for one request of the new era. */
  instance(): Server {
    const tools = this.spec.addsLater.length > 0 ? { listChanged: true } : {};
    const server = new Server(
      { name: this.spec.name, version: "1.0.0" },
      { capabilities: { tools } },
    );
    server.setRequestHandler("tools/list", ({ params }) => this.#page(params?.cursor));
    server.setRequestHandler("tools/call", ({ params }, context) =>
      this.#call(params.name, params.arguments ?? {}, context),
    );
    return server;
  }

  /** An instance for a connection that lasts, over which changes are announced. */
  lastingInstance(): Server {
    const server = this.instance();
    // A client that has gone cannot be told.
    const announce = () => server.sendToolListChanged().catch(() => undefined);
    this.announcers.add(announce);
    server.onclose = () => this.announcers.delete(announce);
    return server;
  }

  #listed(): Tool[] {
    const { spec } = this;
    return this.trial.scenario.tools.filter(
      ({ name }) => serves(spec, name) && (this.#called || !spec.addsLater.includes(name)),
    );
  }

  #page(cursor = "page-1"): ListToolsResult {
    const all = this.#listed();
    const size = this.spec.pageSize ?? all.length;
    const page = Number(/^page-([1-9]\d*)$/.exec(cursor)?.[1]);
    if (page !== 1 && !((page - 1) * size < all.length)) {
      throw new ProtocolError(INVALID_PARAMS, `Unknown cursor: ${cursor}`);
    }
    const tools = all.slice((page - 1) * size, page * size).map((tool) => ({
      name: listedName(this.spec, tool.name),
      description: tool.description,
      inputSchema: objectSchema.parse(copyOfJson(inputSchema(tool.parameters))),
    }));
    return { tools, ...(page * size < all.length && { nextCursor: `page-${page + 1}` }) };
  }

  async #call(listed: string, args: unknown, { mcpReq }: ServerContext): Promise<CallToolResult> {
    const tool = this.#listed().find(({ name }) => listedName(this.spec, name) === listed);
    if (!tool) throw new ProtocolError(INVALID_PARAMS, `Unknown tool: ${listed}`);
    const reply = this.trial.tools.run({ name: tool.name, args: z.json().parse(args) });
    if (!this.#called && this.spec.addsLater.length > 0) {
      this.#called = true;
      for (const announce of this.announcers) announce();
    }

    let running = true;
    const progressToken = mcpReq._meta?.progressToken;
    const report = (progress: number) =>
      this.trial.after(PROGRESS_SECONDS, () => {
        if (!running || mcpReq.signal.aborted || progressToken === undefined) return;
        const params = { progressToken, progress };
        mcpReq.notify({ method: "notifications/progress", params }).catch(() => undefined);
        report(progress + 1);
      });
    report(1);
    return resultOf(await reply.finally(() => (running = false)));
  }
}
