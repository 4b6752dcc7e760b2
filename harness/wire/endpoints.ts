import type { Accept, AcceptedRequest, ProviderId, WireRequest } from "./format.ts";
import { apiAt, type Api } from "./formats.ts";
import { parseJsonBody } from "./parse-body.ts";
import { Refusal, unknownPath } from "./refusal.ts";

/** A request as it arrived, or as a trace holds it. */
export interface RawRequest {
  path: string;
  query?: string | undefined;
  headers?: WireRequest["headers"];
  text: string;
}

export interface ReadRequest extends AcceptedRequest {
  api: Api;
  body: unknown;
  headers: WireRequest["headers"];
}

/** The model endpoints of one trial. They hold state, since a request can refer to a stored reply. */
export class Endpoints {
  readonly #open = new Map<Api, Accept>();

  constructor(private readonly provider: ProviderId) {}

  /** Throws the provider's `Refusal` of a request that it would turn down. */
  accept({ path, query = "", headers = {}, text }: RawRequest): ReadRequest {
    const body = parseJsonBody(text);
    const api = apiAt(path);
    if (!api) throw unknownPath("POST", path);
    const accept = this.#open.get(api) ?? api.open(this.provider);
    this.#open.set(api, accept);
    return Object.assign(accept({ path, query, headers, body, text }), { api, body, headers });
  }

  /** Undefined if the provider would turn the request down. */
  read(request: RawRequest): ReadRequest | undefined {
    try {
      return this.accept(request);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}

/** One request by itself. Undefined if the provider would turn it down. */
export function readAlone(request: RawRequest, provider: ProviderId): ReadRequest | undefined {
  return new Endpoints(provider).read(request);
}
