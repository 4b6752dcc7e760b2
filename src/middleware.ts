import type { MiddlewareHandler } from "astro";
import { visible } from "./data/words.ts";

/** Astro escapes markup but not control characters, so every page has those written out here. */
export const onRequest: MiddlewareHandler = async (_context, next) => {
  const response = await next();
  if (!response.headers.get("content-type")?.startsWith("text/html")) return response;
  return new Response(visible(await response.text()), response);
};
