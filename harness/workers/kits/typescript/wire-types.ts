// What the harness sends to a worker. The kit has no dependencies, so these are plain types.

export interface Field {
  type: "string" | "integer" | "number" | "boolean" | "array" | "object";
  description: string;
  /** A field with a default is optional. */
  default?: string | number | boolean;
  items?: "string" | "integer" | "number" | "boolean";
  fields?: Fields;
}
export type Fields = Record<string, Field>;

export interface WireTool {
  name: string;
  description: string;
  parameters: Fields;
  /** A person must approve each call before it runs. */
  gated: boolean;
  returnsObject: boolean;
}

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
  temperature: number;
  maxCalls: number | null;
  timeoutMs: number;
  instructions: string;
  task: string;
  tools: WireTool[];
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
