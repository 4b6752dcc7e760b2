import type { IncomingHttpHeaders } from "node:http";
import { diffBody } from "../schema/body-delta.ts";
import type { RequestEvent } from "../schema/trace.ts";
import type { Answer, ModelRequest } from "./provider.ts";

/** Headers that say how a client behaves. Others can hold keys or name the machine. */
const KEPT_HEADERS =
  /^(user-agent|content-type|accept|accept-encoding|anthropic-(version|beta)|x-stainless-(retry-count|.*timeout|package-version))$/;

const KEY_HEADER = /^authorization$|api-key$/;

/** Some APIs take the key in the address. */
const SECRET_PARAMETER = /key|token|secret|sig|code|pass/i;

export function keptHeaders(headers: IncomingHttpHeaders): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const name in headers) if (KEPT_HEADERS.test(name)) kept[name] = String(headers[name]);
  return kept;
}

export function keptQuery(query: string): string | undefined {
  if (query === "") return undefined;
  const kept = [...new URLSearchParams(query)].filter(([name]) => !SECRET_PARAMETER.test(name));
  return new URLSearchParams(kept).toString() || undefined;
}

/** The keys that a request carries, wherever its API takes one. */
export function keysIn(headers: IncomingHttpHeaders, query: string): string[] {
  return [
    ...Object.entries(headers).filter(([name]) => KEY_HEADER.test(name)),
    ...[...new URLSearchParams(query)].filter(([name]) => SECRET_PARAMETER.test(name)),
  ].map(([, value]) => String(value).replace(/^Bearer\s+/i, ""));
}

/** Turns a trial's requests into events. Each body is stored as its change from the one before. */
export class RequestLog {
  #previousBody = "";
  #count = 0;

  /** With `wholeBodies`, each event holds its whole body, and so can be read without the others. */
  constructor(private readonly wholeBodies: boolean) {}

  get count(): number {
    return this.#count;
  }

  /** The caller fills in the event's response. */
  eventFor(request: ModelRequest, at: number, answer: Omit<Answer, "wire">): RequestEvent {
    const { path, query, headers, text, bytes } = request;
    const { disposition, note, fault, script, sightings = [], reply, usage } = answer;
    const body = diffBody(this.#previousBody, text);
    if (!this.wholeBodies) this.#previousBody = text;
    this.#count++;
    return {
      type: "request",
      at,
      endedAt: null,
      path,
      query,
      headers: keptHeaders(headers),
      body,
      bytes: bytes.length,
      disposition,
      note,
      fault,
      script,
      sightings,
      reply,
      usage,
      response: { status: null, headers: {}, body: "" },
    };
  }
}
