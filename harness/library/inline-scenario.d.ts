// The keys of a scenario file that bear on a gateway by itself. docs/scenarios.md explains each.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

type LongText = string | (string | { repeat: string; times: number })[];
type Scalar = "string" | "integer" | "number" | "boolean";
type Place = number | "half" | "finish";

interface Edits {
  /** Gives fields of the reply these values, by JSONPath. */
  set?: Record<string, Json>;
  remove?: string[];
  /** Adds an item to a list, before the index `at` or else at the end. */
  insert?: { into: string; at?: number; value: Json }[];
}

/** What a value may be: that of a field, of an item of a list, or of one member of a union. */
export interface ScenarioShape {
  /** Left out only for a union. */
  type?: Scalar | "array" | "object";
  description?: string;
  items?: Scalar | ScenarioShape;
  fields?: Record<string, ScenarioField>;
  enum?: (string | number)[];
  const?: string | number | boolean;
  nullable?: boolean;
  anyOf?: ScenarioShape[];
  /** An exclusive minimum. */
  above?: number;
  /** The object is declared to have no other fields. */
  closed?: boolean;
  /** Objects with the same title are one model. */
  title?: string;
}

export interface ScenarioField extends ScenarioShape {
  description: string;
  /** Makes it optional. */
  default?: string | number | boolean | null;
}

/** Has exactly one of `returns`, `value` and `image`. */
export interface ScenarioTool {
  name: string;
  description: string;
  parameters?: Record<string, ScenarioField>;
  /** Text, in which `{name}` stands for that argument, or an object. */
  returns?: LongText | Record<string, Json>;
  /** Any value. `{ $date: TEXT }` and `{ $decimal: TEXT }` stand for what JSON lacks. */
  value?: Json;
  image?: { mediaType: "image/png" | "image/jpeg" | "image/gif" | "image/webp"; base64: string };
}

export interface ScenarioCall {
  tool: string;
  args?: Record<string, Json>;
  /** The arguments as exact text, which need not be JSON. */
  raw?: string;
  /** The same call as Python, for a code agent. */
  code?: string;
  /** What the model must read before it moves on. Use `reply` for a tool of your own. */
  until?: "result" | "feedback" | "reply";
  /** The tool is your own, so any reply to the call counts. */
  external?: boolean;
  throws?: string;
  cause?: string;
  /** Seconds that the tool takes. */
  sleep?: number;
}

/** Has exactly one of `calls`, `answer` and `badAnswer`. */
export interface ScenarioStep {
  calls?: ScenarioCall[];
  answer?: string | Record<string, Json>;
  /** Exact text, given until the model is asked again. */
  badAnswer?: string;
  /** Text that goes with the calls. */
  say?: string;
  /** Texts that must be in the request. */
  needs?: string[];
  withNext?: "before" | "after";
  /** The model never gets past this step. */
  forever?: boolean;
}

export interface ScenarioError {
  /** Each API renders it with its own status and fields. */
  kind?: "rate-limit" | "quota" | "overloaded" | "context-overflow";
  message?: string;
  type?: string;
  param?: string | null;
  code?: string | null;
  /** More fields for the provider's error object. */
  extra?: Record<string, Json>;
}

/** Changes what the reply means, on any API. */
export interface ScenarioReply {
  text?: string | null;
  refusal?: string;
  reasoning?: string;
  finish?: "stop" | "tool-calls" | "length" | "filter";
  dropCalls?: boolean;
  callId?: string;
  callArguments?: string;
  usage?: "missing" | { promptTokens: number; completionTokens: number };
}

export type ScenarioFrame =
  | { error: ScenarioError }
  | { raw: string }
  | { data: Json }
  | { delta: Record<string, Json>; finish?: string; usage?: Record<string, Json> }
  | { healthy: Edits & { from?: Place; to?: Place; before?: string; after?: string } };

export interface ScenarioFault extends Edits {
  /** How many requests get it. Default: 1. */
  times?: number | "always";
  /** For this many seconds after its first request, every request gets it, beyond its `times`. */
  lasts?: number;
  /** Its `when` is a check that a good client never trips. */
  standing?: boolean;
  /** Only at this step of the script, from 1. */
  step?: number;
  turn?: number;
  /** Only requests on this API. */
  api?: string;
  /** Only requests for this model. */
  model?: string;
  when?: { in?: "body" | "prompt"; bytesAbove?: number; has?: string; hasNonJson?: string };
  status?: number;
  headers?: Record<string, string | number>;
  /** With `inList`, the body is a list of one error. */
  error?: ScenarioError & { inList?: boolean };
  reply?: ScenarioReply;
  /** The exact body, in place of the reply. */
  body?: LongText;
  /** The events of a streamed reply. */
  frames?: ScenarioFrame[];
  /** How the body goes over the connection. */
  bytes?: { split?: "characters"; lineEnds?: "crlf"; compress?: "gzip" };
  /** Seconds between the events of a streamed reply. */
  pace?: number;
  /** Stops before the headers, or at a share of the body. */
  stop?: { at: "start" | number; then: "hang" | "reset" | "drop" | "end"; keepAlive?: number };
  served?: boolean;
}

export interface InlineScenario {
  title?: string;
  instructions?: string;
  task?: string;
  /** Built-in tools by name, or definitions. */
  tools?: (string | ScenarioTool)[];
  /** What the model does. */
  script: ScenarioStep[];
  /** Your own tools through which the model gives its answer. */
  answerTools?: string[];
  /** The model makes up no call, even when `tool_choice` forces one. */
  scriptedCallsOnly?: boolean;
  /** Whose checks each request must pass. Default: "openai". */
  provider?: "openai" | "compatible";
  /** What the provider does wrong. */
  faults?: ScenarioFault[];
  output?: { name: string; fields: Record<string, ScenarioField> };
  followUp?: { task: string; script: ScenarioStep[] };
}
