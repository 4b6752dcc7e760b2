import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../wire/refusal.ts";
import { refuse } from "./provider.ts";
import { transmit } from "./transmit.ts";

// Any page in the user's browser can send requests to loopback, and a fixed port is easy to guess.

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** A site whose name is made to resolve to loopback still sends that name. */
export const namesLoopback = ({ host = "" }: IncomingHttpHeaders) => LOOPBACK_HOST.test(host);

/** Browsers set these headers, and a page cannot change them. "none" is the address bar. */
export function isFromPage(headers: IncomingHttpHeaders): boolean {
  return headers.origin !== undefined || (headers["sec-fetch-site"] ?? "none") !== "none";
}

/** A sandboxed frame sends "null". A desktop app's own scheme is no site. */
function isFromSite({ origin = "" }: IncomingHttpHeaders): boolean {
  const host = /^https?:\/\/(.*)$/is.exec(origin)?.[1];
  return origin === "null" || (host !== undefined && !LOOPBACK_HOST.test(host));
}

/**
 * Keeps a site from using up a fault or running a tool. A page from this machine passes, since a
 * development server's proxy forwards its Origin.
 */
export function turnAwaySites(incoming: IncomingMessage, raw: ServerResponse): boolean {
  if (!isFromSite(incoming.headers)) return false;
  const message = "The gateway takes no request from a web site. Send it with no Origin header.";
  incoming.resume();
  transmit(raw, refuse("", new Refusal(message, {}, 403)).wire);
  return true;
}
