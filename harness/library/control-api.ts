import type { IncomingMessage, ServerResponse } from "node:http";
import readBody from "raw-body";
import { z } from "zod";
import { InputError, messageOf } from "../base/errors.ts";
import { limits } from "../base/limits.ts";
import { transmit } from "../gateway/transmit.ts";
import { isFromPage, namesLoopback } from "../gateway/web-pages.ts";
import { selectOneScenario } from "../plan/select.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import { parseJsonBody } from "../wire/parse-body.ts";
import { Refusal } from "../wire/refusal.ts";
import { jsonResponse } from "../wire/response.ts";
import { fromObject } from "./choose-scenario.ts";
import { clientEnvironment } from "./client-environment.ts";
import { describeScenario } from "./describe-scenario.ts";
import { readInput } from "./read-input.ts";
import type { Standalone } from "./standalone.ts";
import { NoVerdict, verdictOn } from "./verdict.ts";

export const CONTROL_PATH = "/control/";

export interface Controlled {
  gateway: Standalone;
  /** The scenarios that can be named. No route reads a file, so none can show one. */
  arenas: Arena[];
}

const choiceSchema = z.strictObject({
  scenario: z.union([z.string(), z.record(z.string(), z.unknown())]),
});

const playing = ({ gateway }: Controlled) =>
  describeScenario(gateway.current().session.scenario, gateway.origin);

const ROUTES = new Map<string, (controlled: Controlled, body: unknown) => unknown>([
  ["GET scenario", playing],
  [
    "POST scenario",
    (controlled, body) => {
      const { scenario } = readInput("scenario", choiceSchema, body);
      const isName = typeof scenario === "string";
      controlled.gateway.play(
        isName ? selectOneScenario(controlled.arenas, scenario) : fromObject(scenario),
      );
      return playing(controlled);
    },
  ],
  [
    "POST reset",
    (controlled, body) => {
      readInput("reset", z.strictObject({}), body);
      controlled.gateway.play(controlled.gateway.current().session.scenario);
      return playing(controlled);
    },
  ],
  ["GET environment", ({ gateway }) => clientEnvironment(gateway.origin)],
  ["GET trace", ({ gateway }) => gateway.current().recent.snapshot()],
  ["POST verdict", ({ gateway }, body) => verdictOn(gateway.current(), body)],
]);

/** Each check stops a page by itself. A page may not send JSON until a preflight, which fails. */
function requireProgram({ headers, method }: IncomingMessage): void {
  if (isFromPage(headers)) {
    const message = "A web page may not control the gateway. Send the request from a program.";
    throw new Refusal(message, {}, 403);
  }
  if (!namesLoopback(headers)) {
    throw new Refusal("Address the control API as 127.0.0.1 or localhost.", {}, 403);
  }
  if (method === "POST" && !/^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "")) {
    throw new Refusal('Send the header "Content-Type: application/json".', {}, 415);
  }
}

async function bodyOf(incoming: IncomingMessage): Promise<unknown> {
  const size = { length: incoming.headers["content-length"], limit: limits.scenarioBytes };
  // Decoding drops a byte order mark.
  const text = await readBody(incoming, { ...size, encoding: "utf8" }).catch(
    (error: Error & { status?: number }) => {
      const tooLarge = `The body is over the limit of ${limits.scenarioBytes / 2 ** 20} MB.`;
      throw new Refusal(error.status === 413 ? tooLarge : error.message, {}, error.status);
    },
  );
  return text.trim() === "" ? {} : parseJsonBody(text);
}

async function answer(controlled: Controlled, incoming: IncomingMessage): Promise<unknown> {
  requireProgram(incoming);
  const [name] = (incoming.url ?? "").slice(CONTROL_PATH.length).split("?");
  const route = ROUTES.get(`${incoming.method} ${name}`);
  if (route) return route(controlled, await bodyOf(incoming));
  const known = [...ROUTES.keys()].map((each) => each.replace(" ", ` ${CONTROL_PATH}`));
  throw new Refusal(`There is no such route. Use one of: ${known.join(", ")}.`, {}, 404);
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.error.status ?? 400;
  if (error instanceof NoVerdict) return 409;
  return error instanceof InputError ? 400 : 500;
}

/** Answers a request under the control path, and leaves any other alone. */
export function serveControl(
  controlled: Controlled,
  incoming: IncomingMessage,
  raw: ServerResponse,
): boolean {
  if (!incoming.url?.startsWith(CONTROL_PATH)) return false;
  void answer(controlled, incoming)
    .then(jsonResponse)
    .catch((error) => jsonResponse({ error: { message: messageOf(error) } }, statusOf(error)))
    .then((response) => {
      incoming.resume();
      transmit(raw, response);
    });
  return true;
}
