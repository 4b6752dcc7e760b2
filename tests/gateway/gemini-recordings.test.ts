import { describe, expect, it } from "vitest";
import { apiNamed } from "../../harness/wire/formats.ts";
import { tokenError } from "../../harness/wire/gemini/token-error.ts";
import { objectsIn, readResponse } from "../../harness/wire/read-response.ts";
import { trialOn } from "../support/gateway.ts";
import { errorQuantiles, providerRecordings } from "../support/provider-recordings.ts";

const recordings = providerRecordings("gemini");
const accepted = recordings.filter(({ status }) => status === 200);
const api = apiNamed("gemini");

async function replay({ model, request }: { model: string; request: object }, method: string) {
  const path = `/v1beta/models/${model}:${method}`;
  const response = await trialOn("transport/healthy").post(path, request);
  return { status: response.status, text: await response.text() };
}

/** The name of each field, at any depth outside a call's arguments. */
const fieldsOf = (value: unknown): string[] =>
  Object.entries(typeof value === "object" ? { ...value } : {}).flatMap(([key, item]) => [
    ...(Array.isArray(value) ? [] : [key]),
    ...(key === "args" ? [] : fieldsOf(item)),
  ]);

/** Content that is billed, though the request does not show it. The two skip values hold none. */
const UNSEEN = /"(fileData|cachedContent)"|"thoughtSignature":"(?!c2tpcF|Y29udG)/;

describe.skipIf(recordings.length === 0)("against Gemini's recordings", () => {
  it.each(["generateContent", "streamGenerateContent?alt=sse"])(
    "%s accepts every request, and sends only recorded fields",
    async (method) => {
      const known = new Set(
        accepted.flatMap(({ sse, response }) => fieldsOf(response ?? objectsIn(sse))),
      );
      for (const recording of accepted) {
        const { status, text } = await replay(recording, method);
        expect(status, `${recording.source}: ${text}`).toBe(200);
        expect(fieldsOf(objectsIn(text)).filter((field) => !known.has(field))).toEqual([]);
      }
    },
  );

  // Every recorded error depends on a real model, key or address, so none can be replayed as a refusal.
  it("writes errors as they were recorded", () => {
    for (const { status, response } of recordings.filter((each) => each.status !== 200)) {
      const { body } = api.error({ status, message: response.error.message });
      expect(body).toEqual({ error: { ...response.error, details: undefined } });
    }
  });

  it("estimates billed tokens as closely as the site says", async () => {
    const errors: number[] = [];
    for (const recording of accepted) {
      const { model, request, response, sse } = recording;
      if (recording.api !== "developer" || !/^gemini-(2\.5|3)/.test(model)) continue;
      if (UNSEEN.test(JSON.stringify(request))) continue;
      const billed = readResponse(api, sse ?? JSON.stringify(response)).usage!.promptTokens;
      const { text } = await replay(recording, "generateContent");
      errors.push(Math.abs(readResponse(api, text).usage!.promptTokens - billed) / billed);
    }
    expect(tokenError).toEqual(errorQuantiles(errors));
  });
});
