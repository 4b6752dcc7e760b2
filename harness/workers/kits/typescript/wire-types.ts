// What the harness sends to a worker. The kit has no dependencies, so these are plain types.

type Scalar = "string" | "integer" | "number" | "boolean";

/** What a value may be: that of a field, of an item of a list, or of one member of a union. */
export interface Shape {
  /** Left out only for a union. */
  type?: Scalar | "array" | "object";
  description?: string;
  items?: Scalar | Shape;
  fields?: Fields;
  enum?: (string | number)[];
  const?: string | number | boolean;
  nullable?: boolean;
  anyOf?: Shape[];
  /** An exclusive minimum. */
  above?: number;
  /** The object is declared to have no other fields. */
  closed?: boolean;
  /** Objects with the same title are one model. */
  title?: string;
}

export interface Field extends Shape {
  description: string;
  /** A field with a default is optional. A default of null also makes it nullable. */
  default?: string | number | boolean | null;
}
export type Fields = Record<string, Field>;

export interface WireTool {
  name: string;
  description: string;
  parameters: Fields;
  /** A person must approve each call before it runs. */
  gated: boolean;
  returnsObject: boolean;
  /** It gives a native value of this kind. */
  returnsValue?: Scalar | "null" | "array" | "object" | "date" | "decimal";
  /** It gives an `ImageResult`, for the adapter to put in the framework's own type. */
  returnsImage?: boolean;
}

/** A server on Streamable HTTP, or a command that starts one on stdio. */
export type McpServer = { name: string } & (
  { transport: "http"; url: string } | { transport: "stdio"; command: string; args: string[] }
);

export interface WireRole {
  name: string;
  description: string;
  instructions: string;
  /** The names of the roles that it can pass work to. All come later in the team. */
  delegates: string[];
}

/** Options of the framework that a scenario sets. One that is absent keeps its default. */
export interface Settings {
  /** How often a failed request is sent again. */
  retries?: number;
  /** How many of the latest messages are kept. */
  historyWindow?: number;
  /** The model to ask, on the same API, when the first one fails. */
  fallbackModel?: string;
  /** Turns extended thinking on, with this many tokens. */
  thinkingBudget?: number;
  promptCaching?: true;
  /** Offers the provider's own web search tool. */
  webSearch?: true;
}

export interface WireJob {
  /** The adapter's function to call: `run`, or the name of a capability. */
  entry: string;
  /** The provider's API to call, such as `chat`, `responses`, `anthropic` or `gemini`. */
  api: string;
  stream: boolean;
  /** The short name of `api` and `stream` together, such as `plain`. */
  mode: string;
  profile: "default" | "hardened";
  /** The trial's address at the gateway. Each API's own paths follow it. */
  trialUrl: string;
  apiKey: string;
  model: string;
  settings: Settings;
  temperature: number | null;
  maxCalls: number | null;
  timeoutMs: number;
  instructions: string;
  task: string;
  tools: WireTool[];
  /** Only for the entry `mcp`. They have all its tools, and `tools` is empty. */
  mcpServers?: McpServer[];
  output: { name: string; fields: Fields } | null;
  /** The first role leads, and alone has the tools. */
  roles: WireRole[];
  /** The user messages to send. There are several, or one other than the task, only in a conversation. */
  turns: string[];
  /** The time limit to set on each tool call, or else on the run. */
  toolTimeoutMs: number | null;
  /** Force tool use, as the framework documents it. */
  forceTool: boolean;
  willCancel: boolean;
  asyncTools: boolean;
  options: Record<string, string>;
  /** How long the kit keeps the job alive after its last turn. */
  watchMs: number;
  stateDir: string;
  resuming: boolean;
}

export type HarnessMessage =
  | { type: "start"; protocol: number; gateway: string; packages: string[] }
  | { type: "run"; id: number; job: WireJob }
  | { type: "cancel" | "kill"; id: number };
