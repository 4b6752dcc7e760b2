import type { JsonObject } from "../base/json.ts";
import type { Message, Prompt, Reasoning } from "../prompt/prompt.ts";
import type { Reply } from "../schema/trace.ts";
import type { Usage } from "../schema/vocabulary.ts";
import type { Frame } from "./response.ts";

// What a wire format gives the rest of the harness. Each one is a folder beside this file, named
// for its API, whose index.ts exports `format`.

/** Why a reply ended. */
export type Finish = "stop" | "tool-calls" | "length" | "filter";

/** A reply as it goes on the wire, after a fault has changed what the model said. */
export interface WireReply extends Pick<Reply, "text" | "calls"> {
  finish: Finish;
  refusal?: string;
  reasoning?: Reasoning;
  /** The scenario chose the calls' ids, so they go out even on an API that usually sends none. */
  setsCallIds?: boolean;
  /** Left out when the provider reports none. */
  usage?: Usage;
}

/** An error by its meaning. What it leaves out is filled in as the provider would. */
export interface ProviderError {
  kind?: "rate-limit" | "quota" | "overloaded" | "context-overflow";
  status?: number;
  message?: string;
  type?: string;
  param?: string | null;
  code?: string | null;
}

/** A request to a model. Some APIs name the model, or ask for a stream, in the address. */
export interface WireRequest {
  path: string;
  /** Without its "?". */
  query: string;
  /** By lower-case name. A stored trace has only those that the gateway keeps. */
  headers: Readonly<Record<string, string | string[] | undefined>>;
  body: unknown;
  /** The body before it was parsed, in which a large integer still has all its digits. */
  text?: string;
}

/** A request that passed the provider's checks, and the way to answer it in its own API. */
export interface AcceptedRequest {
  prompt: Prompt;
  stream: boolean;
  /** A client has to leave the temperature out, in this version of the API or with this setting. */
  refusesTemperature?: boolean;
  /** The reply as one JSON body. A stream is made from this, so an edit to it holds for both. */
  render(reply: WireReply): JsonObject;
  frames(body: JsonObject): Frame[];
  /** What goes out when the reply is not streamed, where that is not the body itself. */
  wrap?: (body: JsonObject) => unknown;
  /** Keeps the text of a served response, in an API whose later requests can refer to it. */
  remember?(response: string): void;
}

/**
 * Whose checks a request must pass: a scenario's `provider`. With null it only has to be readable,
 * as for a request that has been served already.
 */
export type ProviderId = string | null;

/** Checks a request and reads it, or throws a `Refusal`. */
export type Accept = (request: WireRequest) => AcceptedRequest;

/** Estimates of what the provider bills. */
export interface TokenCounter {
  messages(messages: readonly Message[]): number;
  /** Tool and output schemas. */
  schemas(prompt: Prompt): number;
  completion(reply: Pick<Reply, "text" | "calls">): number;
}

/** The models that a provider has. With `any`, a model that is asked for by name exists too. */
export interface Models {
  ids: readonly string[];
  any?: boolean;
}

/** An endpoint that tells how many tokens a prompt has. */
export interface Counting {
  matches(path: string): boolean;
  /** The request to the model whose size is asked for. */
  modelRequest(path: string, body: unknown): Pick<WireRequest, "path" | "body">;
  reply(tokens: number): JsonObject;
}

export interface WireFormat {
  /** As it reads in a sentence, such as "the Responses API". */
  title: string;
  /** Its model endpoint, for messages. */
  endpoint: string;
  matches(path: string): boolean;
  /** The providers whose checks it knows, the API's owner first. Any other gets the owner's. */
  providers?: readonly string[];
  /** The model that adapters ask for, where the usual one is not this provider's. */
  model?: string;
  /** How the ids of its calls begin, where that is not `call_`. */
  callIdPrefix?: string;
  /** The headers that carry a key to the real provider, where that is not a bearer token. */
  keyHeaders?: (key: string) => Record<string, string>;
  /** Whether a call's arguments go out as an object, so that they cannot be malformed text. */
  parsesArguments?(stream: boolean): boolean;
  /** The endpoint for one trial. It may keep state, such as stored replies. */
  open(provider: ProviderId): Accept;
  tokens: TokenCounter;
  counting?: Counting;
  /** The request fields that carry what an adapter itself asks for. */
  basicFields: readonly string[];

  error(error: ProviderError): { status: number; body: JsonObject };
  /** An error inside a stream, as the event at this place. */
  errorFrame(error: ProviderError, place: number): Frame;
  /** Whether an event of a stream says why the reply ended. */
  isFinish(frame: Frame): boolean;
  /** An event from a scenario's `delta`, in an API whose streams are made of deltas. */
  deltaFrame?(first: Frame | undefined, spec: DeltaSpec): Frame;

  /** The usage that a body or an event states. `earlier` is what the events before it said. */
  usageIn(body: JsonObject, earlier?: Usage): Usage | undefined;
  /** The message of the error that a body or an event holds. */
  errorIn(body: JsonObject): string | undefined;
  /** The reply to a GET request. Undefined for a path that is not this API's. */
  lookUp?(path: string, models: Models): JsonObject | undefined;
}

export interface DeltaSpec {
  delta: JsonObject;
  finish?: string;
  usage?: JsonObject;
}
