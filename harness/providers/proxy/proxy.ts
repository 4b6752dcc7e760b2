import { messageOf } from "../../base/errors.ts";
import { limits } from "../../base/limits.ts";
import {
  refuse,
  type Attempt,
  type ModelRequest,
  type OpenAttempt,
  type Provider,
} from "../../gateway/provider.ts";
import { apiAt } from "../../wire/formats.ts";
import { unknownPath } from "../../wire/refusal.ts";
import { hideInStream } from "./hide-key.ts";
import type { Upstream } from "./upstream.ts";

/** These describe one connection or one encoding of the body, or are a credential themselves. */
const NOT_PASSED =
  /^(connection|keep-alive|transfer-encoding|trailer|upgrade|content-(length|encoding)|set-cookie)$/;
/** The others can name the user's account. */
const RECORDED =
  /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id|\w+-ratelimit-.*)$/;
/** The provider found fault with the request. On tasks this small, a 413 is the account's limit. */
const REFUSALS = [400, 422];

function causeOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof AggregateError) return messageOf(cause.errors[0]);
  return cause ? causeOf(cause) : messageOf(error);
}

async function relay(
  upstream: Upstream,
  request: ModelRequest,
  open: OpenAttempt,
  gone: AbortSignal,
) {
  const { event, response: raw } = open;
  const response = await upstream.send(request, event.headers, gone);
  const { status, ok, body } = response;
  const hide = ok ? upstream.hide : upstream.hideInError;
  const headers = [...response.headers]
    .filter(([name]) => !NOT_PASSED.test(name) && hide(name) === name)
    .map(([name, value]) => [name, hide(value)] as const);
  event.response.status = status;
  event.response.headers = Object.fromEntries(headers.filter(([name]) => RECORDED.test(name)));
  event.disposition = ok ? "served" : REFUSALS.includes(status) ? "refused" : "faulted";
  raw.writeHead(status, Object.fromEntries(headers)).flushHeaders();

  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for await (const bytes of body ? hideInStream(limited(body), hide) : []) {
    event.response.body += decoder.decode(bytes, { stream: true });
    await new Promise((written) => raw.write(bytes, written));
  }
  event.endedAt ??= open.now();
  raw.end();
}

function forward(upstream: Upstream, attempt: Attempt): void {
  const open = attempt.stream();
  if (!open) return;
  const { event, response: raw } = open;
  const gone = new AbortController();
  raw.once("close", () => gone.abort());
  relay(upstream, attempt.request, open, gone.signal).catch((error: unknown) => {
    if (gone.signal.aborted) return;
    const via = upstream.route ? `, with ${upstream.route.variable} set` : "";
    const stage =
      event.response.status === null ? `could not be reached${via}` : "broke off its reply";
    event.note = open.scrub(`The provider ${stage}: ${causeOf(error)}.`);
    event.disposition = "faulted";
    event.endedAt = open.now();
    // The client gets what came, and then a broken connection, as it would from the provider.
    raw.socket?.end();
  });
}

/** A real provider, with all that passes recorded. `onCap` hears that the run's cap ended a trial. */
export function proxyProvider(upstream: Upstream, onCap?: () => void): Provider {
  return () => ({
    hide: upstream.hide,
    respond(attempt) {
      const { path } = attempt.request;
      if (!apiAt(path)) return attempt.answer(refuse(path, unknownPath("POST", path)));
      if (!upstream.spent) return forward(upstream, attempt);
      onCap?.();
      attempt.stopTrial();
    },
  });
}

async function* limited(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > limits.requestBytes) {
      throw new Error(`it is over the limit of ${limits.requestBytes / 2 ** 20} MB`);
    }
    yield chunk;
  }
}
