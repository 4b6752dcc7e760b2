// The keys of a scenario file that bear on a gateway by itself. docs/scenarios.md explains each.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

type LongText = string | (string | { repeat: string; times: number })[];
type Scalar = "string" | "integer" | "number" | "boolean";
type Place = number | "half" | "finish";

interface Edits {
  /** Gives fields of the reply these values, by JSONPath. */
  set?: Record<string, Json>;
  remove?: string[];
}

export interface ScenarioField {
  type: Scalar | "array" | "object";
  description: string;
  default?: string | number | boolean;
  items?: Scalar;
  fields?: Record<string, ScenarioField>;
}

export interface ScenarioTool {
  name: string;
  description: string;
  parameters?: Record<string, ScenarioField>;
  /** Text, in which `{name}` stands for that argument, or an object. */
  returns: LongText | Record<string, Json>;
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

export type ScenarioFrame =
  | { raw: string }
  | { data: Json }
  | { delta: Record<string, Json>; finish?: string; usage?: Record<string, Json> }
  | { healthy: Edits & { from?: Place; to?: Place; before?: string; after?: string } };

export interface ScenarioFault extends Edits {
  /** How many requests get it. Default: 1. */
  times?: number | "always";
  /** Only at this step of the script, from 1. */
  step?: number;
  turn?: number;
  when?: { bytesAbove?: number; has?: string; hasNonJson?: string };
  status?: number;
  headers?: Record<string, string | number>;
  error?: { message?: string; type?: string; param?: string | null; code?: string | null };
  /** The exact body, in place of the reply. */
  body?: LongText;
  /** The events of a streamed reply. */
  frames?: ScenarioFrame[];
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
  /** What the provider does wrong. */
  faults?: ScenarioFault[];
  output?: { name: string; fields: Record<string, ScenarioField> };
  followUp?: { task: string; script: ScenarioStep[] };
}
