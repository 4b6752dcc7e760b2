import { EnvHttpProxyAgent, type Dispatcher } from "undici";
import { InputError } from "../../base/errors.ts";

/** The user's own network proxy, on the way to the provider. */
export interface Route {
  /** The variable that names it. Its value may hold a password, so no message quotes that. */
  variable: string;
  dispatcher: Dispatcher;
}

/** Reads the usual variables, the lower-case name first. Undefined if none is set. */
export function routeTo({ protocol }: URL, env = process.env): Route | undefined {
  const variable = [`${protocol.slice(0, -1)}_proxy`, "all_proxy"]
    .flatMap((name) => [name, name.toUpperCase()])
    .find((name) => env[name]?.trim());
  if (variable === undefined) return undefined;
  const given = env[variable]?.trim() ?? "";
  const proxy = given.includes("://") ? given : `http://${given}`;
  const options = { httpProxy: proxy, httpsProxy: proxy, noProxy: env.no_proxy || env.NO_PROXY };
  try {
    // Many proxies open a tunnel only to port 443, so plain HTTP is forwarded.
    return { variable, dispatcher: new EnvHttpProxyAgent({ ...options, proxyTunnel: false }) };
  } catch {
    throw new InputError(
      `${variable} is not the address of a proxy. Give one such as http://proxy.example:3128, or unset it.`,
    );
  }
}
