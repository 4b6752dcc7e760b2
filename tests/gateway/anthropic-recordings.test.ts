import { describe, expect, it } from "vitest";
import { tokenError } from "../../harness/wire/anthropic/token-error.ts";
import { apiNamed } from "../../harness/wire/formats.ts";
import { readResponse } from "../../harness/wire/read-response.ts";
import { claudeTrialOn, MESSAGES } from "../support/anthropic.ts";
import { eventsIn } from "../support/gateway.ts";
import { errorQuantiles, providerRecordings } from "../support/provider-recordings.ts";

const recordings = providerRecordings("anthropic");
const accepted = recordings.filter(({ status }) => status === 200);
const api = apiNamed("anthropic");
const send = (request: object) => claudeTrialOn("transport/healthy").post(MESSAGES, request);

/** Each field of a value, by its path. */
const fieldsOf = (value: unknown, path = ""): string[] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, item]) =>
        key === "input" ? [] : fieldsOf(item, `${path}.${Array.isArray(value) ? "" : key}`),
      )
    : [path];

describe.skipIf(recordings.length === 0)("against Anthropic's recordings", () => {
  it.each([false, true])(
    "accepts every request, and sends only recorded fields (stream: %s)",
    async (stream) => {
      const real = accepted.flatMap(({ sse, response }) => (sse ? eventsIn(sse) : response));
      const known = new Set(real.flatMap((each) => fieldsOf(each, each.type)));
      for (const { request, source } of accepted) {
        const response = await send({ ...request, stream });
        const text = await response.text();
        expect(response.status, `${source}: ${text}`).toBe(200);
        const sent = stream ? eventsIn(text) : [JSON.parse(text)];
        const fields = sent.flatMap((each) => fieldsOf(each, each.type));
        expect(fields.filter((field) => !known.has(field))).toEqual([]);
      }
    },
  );

  // Every recorded error depends on a real model or account, so none can be replayed as a refusal.
  it("writes errors as they were recorded", () => {
    for (const { status, response } of recordings.filter((each) => each.status !== 200)) {
      const { body } = api.error({ status, message: response.error.message });
      expect(body).toEqual({ ...response, request_id: expect.stringMatching(/^req_/) });
    }
  });

  it("estimates billed tokens as closely as the site says", async () => {
    const errors: number[] = [];
    for (const { request, response, sse } of accepted) {
      if (!/^claude-(haiku|sonnet)-4-5/.test(request.model)) continue;
      const billed = readResponse(api, sse ?? JSON.stringify(response)).usage!.promptTokens;
      const estimate = readResponse(api, await (await send(request)).text()).usage!.promptTokens;
      errors.push(Math.abs(estimate - billed) / billed);
    }
    expect(tokenError).toEqual(errorQuantiles(errors));
  });
});
