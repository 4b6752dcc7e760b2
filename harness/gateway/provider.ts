import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import type { JsonObject } from "../base/json.ts";
import type { Interrupt } from "../scenarios/fault-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { RequestEvent } from "../schema/trace.ts";
import type { RawRequest } from "../wire/endpoints.ts";
import { apiOrFirst } from "../wire/formats.ts";
import type { Refusal } from "../wire/refusal.ts";
import { errorResponse, type WireResponse } from "../wire/response.ts";

export interface ModelRequest extends RawRequest {
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

/** What becomes of one request, for the trace, with the response to send. */
export interface Answer
  extends
    Pick<RequestEvent, "disposition" | "note" | "fault" | "script" | "reply" | "usage">,
    Partial<Pick<RequestEvent, "sightings">> {
  wire: WireResponse;
  interrupt?: Interrupt;
}

/** One request to the model. The provider calls exactly one of its methods. */
export interface Attempt {
  /** Its `text` has this machine's paths and any keys taken out. */
  request: ModelRequest;
  answer(answer: Answer): void;
  /** Sends a response that stays out of the trace. */
  answerUntraced(wire: WireResponse): void;
  /** Records the request, and leaves the response to the provider. Undefined past the limit. */
  stream(): OpenAttempt | undefined;
  /** Leaves the request unanswered, and stops the trial as at its limit of attempts. */
  stopTrial(): void;
}

export interface OpenAttempt {
  /** The provider fills it in as the response goes out. */
  event: RequestEvent;
  response: ServerResponse;
  now(): number;
  scrub(text: string): string;
}

/** A provider's side of one trial. */
export interface Responder {
  respond(attempt: Attempt): void;
  /** Sees each key that a request carries, before its body is read. */
  seeKey?(key: string): void;
  /** The reply to a GET request, where that differs from the usual list of models. */
  lookUp?(path: string): JsonObject;
  /** Is told what a tool or the policy has replied. */
  hear?(text: string): void;
  /** Takes its own secrets out of text that is about to be stored. */
  hide?(text: string): string;
}

/** Where replies come from. It is called once for each trial, so trials share no state. */
export type Provider = (scenario: Scenario) => Responder;

export function refuse(path: string, { message, error }: Refusal): Answer {
  return { disposition: "refused", note: message, wire: errorResponse(apiOrFirst(path), error) };
}
