// What the package exports. `npm run schemas` generates types/ from it, so spell out each export's
// type, and name no type of a lower layer. A new function also gets a line in index.js and index.cjs.
/// <reference lib="esnext.disposable" preserve="true" />
import type { InlineScenario, Json } from "./inline-scenario.ts";
import { openGateway } from "./open-gateway.ts";

export type * from "./inline-scenario.ts";

export interface ScenarioChoice {
  /** A built-in scenario as `ARENA/ID`, or one written in place. Default: `transport/healthy`. */
  scenario?: string | InlineScenario;
  /** A scenario file. If it has variants, `scenario` is the id of one. */
  file?: string | URL;
}

export interface GatewayOptions extends ScenarioChoice {
  /** Default: `127.0.0.1`. The gateway has no authentication. */
  host?: string;
  /** Default: any free one. */
  port?: number;
  /** How many of the latest events the trace keeps. Default: 1000. */
  maxEvents?: number;
}

/** One request to the model, and what became of it. */
export interface GatewayRequest {
  type: "request";
  /** Milliseconds since the gateway started. */
  at: number;
  /** When the reply or the connection ended. Null while it is open. */
  endedAt: number | null;
  path: string;
  /** Only those that say how a client behaves, and never a key. */
  headers: Record<string, string>;
  body: string;
  bytes: number;
  /** Answered by the model, hit by a fault, or turned down as the provider would. */
  disposition: "served" | "faulted" | "refused";
  /** The fault or the refusal, in words. */
  note?: string;
  /** As the model gave it, before any fault changed it. */
  reply?: { text: string | null; calls: { id: string; name: string; arguments: string }[] };
  usage?: { promptTokens: number; completionTokens: number };
  response: { status: number | null; headers: Record<string, string>; body: string };
  closedByClient?: boolean;
}

/** One run of a tool of the scenario. */
export interface GatewayToolRun {
  type: "tool";
  at: number;
  name: string;
  args: Json;
  ok: boolean;
  result: string;
}

/** One message between an MCP client and a server, or the start or end of their connection. */
export interface GatewayMcpEvent {
  type: "mcp";
  at: number;
  server: string;
  transport: "http" | "stdio";
  from: "client" | "server";
  kind: "message" | "withheld" | "started" | "input-ended" | "closed";
  /** For a reply, that of its request. */
  method?: string;
  /** The message as it was sent. */
  text?: string;
  /** The fault, in words. */
  note?: string;
}

/** Where an MCP client finds one of the scenario's servers. */
export type GatewayMcpServer = { name: string } & (
  { transport: "http"; url: string } | { transport: "stdio"; command: string; args: string[] }
);

export interface GatewayTrace {
  /** Requests and tool runs, in the order in which they came. */
  events: (GatewayRequest | GatewayToolRun)[];
  requests: GatewayRequest[];
  toolRuns: GatewayToolRun[];
  /** What passed over MCP. These are not among `events`. */
  mcp: GatewayMcpEvent[];
  /** How many earlier events were let go, to bound the memory. */
  dropped: number;
}

/** A tool of the scenario, as Chat Completions declares one. */
export interface GatewayTool {
  type: "function";
  function: { name: string; description: string; parameters: Record<string, unknown> };
}

/** How your code ended. */
export type GatewayEnding =
  /** The answer alone. `result` is the framework's whole result, which may show why a run ended. */
  | { returned: unknown; result?: unknown }
  /** The error, or `true` if you only know that there was one. */
  | { threw: unknown }
  /** You stopped waiting for it. */
  | { hung: true };

export interface GatewayVerdict {
  /** The scenario, as `ARENA/ID`. */
  scenario: string;
  verdict: "pass" | "info" | "warn" | "fail";
  outcome: "answered" | "raised" | "silent" | "exhausted" | "hung" | "crashed";
  /** Why, in a sentence. */
  reason: string;
  /** What a `warn` or a `fail` does to a user. */
  harm?: "unsafe-action" | "wrong-result" | "stuck" | "lost-state" | "error" | "waste";
  /** The API that your agent called, such as `chat` or `anthropic`. */
  api: string;
  stream: boolean;
  /** Requests, whether they were served or not. */
  attempts: number;
  /** Requests that were served. */
  modelCalls: number;
  toolRuns: number;
  /** What the judge read from the trace, such as `gapsMs`. */
  facts: Record<string, unknown>;
}

/** The scenario that a gateway is playing. */
export interface GatewayScenario {
  /** As `ARENA/ID`. */
  readonly scenario: string;
  readonly title: string;
  readonly instructions: string;
  readonly task: string;
  /** What the model says in the end. Null if its script never ends. */
  readonly answer: Json;
  readonly tools: GatewayTool[];
  /** The servers that offer those tools over MCP. */
  readonly mcpServers: GatewayMcpServer[];
  /** The request timeout that the scenario's rules assume, in seconds. */
  readonly timeout: number;
  /** Seconds after which a run counts as hung. */
  readonly deadline: number;
}

export interface Gateway extends GatewayScenario, AsyncDisposable {
  /** The base URL for an OpenAI client. It ends in `/v1`, and takes any key. */
  readonly url: string;
  /** The same address without `/v1`: the base URL for Anthropic's and Google's own clients. */
  readonly rootUrl: string;
  /** The scenario's first MCP server, over Streamable HTTP. It is the same in every scenario. */
  readonly mcpUrl: string;
  /** Runs a tool of the scenario. It rejects with the tool's own error, if there is one. */
  callTool(name: string, args: unknown): Promise<string>;
  /** A copy of what the gateway has seen so far. It can still be read after `close`. */
  trace(): GatewayTrace;
  /** Runs your code, which returns the answer or throws, and gives the verdict on that run. */
  judge(run: () => unknown): Promise<GatewayVerdict>;
  /** The verdict on a run that you made yourself. It rejects if the run cannot be judged fairly. */
  verdict(ending: GatewayEnding): Promise<GatewayVerdict>;
  /** Plays another scenario at the same address, with an empty trace. */
  use(scenario: string | ScenarioChoice): void;
  /** Plays the same scenario from its start, with an empty trace. */
  reset(): void;
  /** Ends every connection and timer, and frees the port. */
  close(): Promise<void>;
}

/** Starts a server that plays one scenario, on the APIs of OpenAI, Anthropic and Gemini. */
export const startGateway: (options?: GatewayOptions) => Promise<Gateway> = openGateway;
