import { fetch } from "undici";
import { InputError } from "../../base/errors.ts";
import type { ModelRequest } from "../../gateway/provider.ts";
import { apiOrFirst } from "../../wire/formats.ts";
import { createErrorHider, createHider, isOrdinary, type Hide } from "./hide-key.ts";
import { DEFAULT_KEY_VARIABLE } from "./key-variable.ts";
import type { Route } from "./route.ts";

const AZURE_HOST = /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/;

/** As Azure's portal shows one: the resource alone, or a deployment with a dated API version. */
function isDatedAzure({ hostname, pathname, searchParams }: URL): boolean {
  if (searchParams.has("api-version")) return true;
  return AZURE_HOST.test(hostname) && /^\/(openai\/?)?$|^\/openai\/deployments\//.test(pathname);
}

/** No message quotes the address, which may hold a key by mistake. */
export function parseUpstream(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError("--upstream needs an http or https base URL, which often ends in /v1.");
  }
  if (isDatedAzure(url)) {
    throw new InputError(
      "For Azure, give --upstream as https://RESOURCE.openai.azure.com/openai/v1, with no deployment and no api-version. Give the deployment's name as --model.",
    );
  }
  if (url.username + url.password + url.search + url.hash !== "") {
    throw new InputError(
      `--upstream takes no password, query or #. Leave that out. If it is the key, put it in ${DEFAULT_KEY_VARIABLE}.`,
    );
  }
  const endpoint = /\/(chat\/completions|responses|messages)\/*$/.exec(url.pathname)?.[1];
  if (endpoint) throw new InputError(`--upstream is the base URL. Leave out /${endpoint}.`);
  return url;
}

/** Reads the key and removes it from the environment, so that not even an installer inherits it. */
export function takeKey(variable: string | undefined, env = process.env): string | undefined {
  const key = env[variable ?? DEFAULT_KEY_VARIABLE]?.trim();
  if (!key) {
    if (variable === undefined) return undefined;
    throw new InputError(
      "The variable that --key-env names is not set. Give its name, not the key, and export it.",
    );
  }
  if (!/^[!-~]+$/.test(key)) {
    throw new InputError(
      `${variable ?? DEFAULT_KEY_VARIABLE} holds a space or a character that no key has. Set it to the key alone.`,
    );
  }
  delete env[variable ?? DEFAULT_KEY_VARIABLE];
  // Another variable may hold a word such as "true" for its own reasons.
  if (isOrdinary(key)) return key;
  for (const [name, value] of Object.entries(env)) if (value?.trim() === key) delete env[name];
  return key;
}

const asBearer = (key: string) => ({ authorization: `Bearer ${key}` });

/** The real provider. It alone holds the key, and it counts every request against the cap. */
export class Upstream {
  readonly hide: Hide;
  readonly hideInError: Hide;
  readonly #key: string | undefined;
  #requests = 0;

  constructor(
    readonly url: URL,
    key: string | undefined,
    readonly maxRequests: number,
    readonly route?: Route,
  ) {
    this.#key = key;
    this.hide = createHider(key);
    this.hideInError = createErrorHider(key);
  }

  get requests(): number {
    return this.#requests;
  }

  get spent(): boolean {
    return this.#requests >= this.maxRequests;
  }

  /** The path of `request` is the gateway's own, which begins with its API's version. */
  send(request: ModelRequest, headers: Record<string, string>, signal: AbortSignal) {
    if (this.spent) throw new Error("A request went past the cap.");
    this.#requests++;
    const { path, query, bytes } = request;
    const { keyHeaders = asBearer } = apiOrFirst(path);
    const address = this.url.href.replace(/\/*$/, "") + path.replace(/^\/v1\w*/, "");
    return fetch(query ? `${address}?${query}` : address, {
      method: "POST",
      headers: {
        ...headers,
        "accept-encoding": "identity",
        ...(this.#key && keyHeaders(this.#key)),
      },
      body: new Uint8Array(bytes),
      // The key goes to the address that the user gave, and to no other.
      redirect: "manual",
      signal,
      dispatcher: this.route?.dispatcher,
    });
  }
}
