import { once } from "node:events";
import { request, type IncomingMessage } from "node:http";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitInCharacters } from "../../harness/base/characters.ts";
import { acceptsGzip } from "../../harness/faults/bytes.ts";
import { edit } from "../../harness/faults/edit.ts";
import { errorEvent, errorReply } from "../../harness/faults/error.ts";
import { eventsOf } from "../../harness/schema/trace.ts";
import { apiIds, apiNamed } from "../../harness/wire/formats.ts";
import { scenarioWith } from "../support/files.ts";
import { hello, trialOn } from "../support/gateway.ts";
import { anyText, seeded } from "../support/property.ts";

const ANSWER = "A café, 灯 and 𠮷.";
const withFault = (fault: object, more = {}) =>
  trialOn(
    scenarioWith({
      modes: ["plain", "stream"],
      script: [{ answer: ANSWER }],
      faults: [{ times: "always", ...fault }],
      ...more,
    }),
  );
const traced = (trial: ReturnType<typeof trialOn>) => eventsOf(trial, "request").at(-1)!;

/** The body as it came off the socket, piece by piece. */
async function packetsFrom(url: string, stream: boolean, headers = {}): Promise<Buffer[]> {
  const asked = request(`${url}/v1/chat/completions`, { method: "POST", headers });
  asked.setHeader("content-type", "application/json").end(JSON.stringify({ ...hello, stream }));
  const [response] = (await once(asked, "response")) as [IncomingMessage];
  const packets: Buffer[] = [];
  await once(
    response.on("data", (packet) => packets.push(packet)),
    "end",
  );
  return packets;
}

describe("insert", () => {
  it.each([
    [{ into: "$.list" }, { list: [1, 2, 9] }],
    [{ into: "$.list", at: 0 }, { list: [9, 1, 2] }],
    [{ into: "$.list", at: -1 }, { list: [1, 9, 2] }],
    [{ into: "$.list", at: 2 }, { list: [1, 2, 9] }],
    [{ into: "$['x-y'].more" }, { list: [1, 2], "x-y": { more: [9] } }],
  ])("%j", (place, result) => {
    const edited = edit([{ list: [1, 2] }], { insert: [{ ...place, value: 9 }] });
    expect(edited).toEqual({ values: [result], missed: [] });
  });

  it.each([
    { into: "$.list", at: 3 },
    { into: "$.more", at: 1 },
    { into: "$.lost" },
    { into: "$.list[0]" },
    { into: "$.list[5].more" },
  ])("misses %j", (place) => {
    const { values, missed } = edit([{ list: [1, 2] }], { insert: [{ ...place, value: 9 }] });
    expect([values, missed.length]).toEqual([[{ list: [1, 2] }], 1]);
  });

  it("reaches a stream, and says so in the trace", async () => {
    const value = { type: "reasoning", id: "rs_1", summary: [] };
    const trial = withFault({ insert: [{ into: "$.output", at: 0, value }] });
    const response = await trial.client.responses.stream({ model: "m", input: "" }).finalResponse();
    expect(response.output).toMatchObject([value, { type: "message" }]);
    expect(traced(trial).note).toMatch(/inserts .*rs_1.* into output/);
    expect(traced(trial).fault).toEqual({ index: 0 });
  });
});

it.each(apiIds)("an error on %s has its extra fields, and can come in a list", (api) => {
  const error = { message: "No.", extra: { hint: 7 } };
  const expected = { error: { message: "No.", hint: 7 } };
  const { status, chunks } = errorReply(apiNamed(api), { ...error, inList: true }, 400);
  expect([status, JSON.parse(chunks.join(""))]).toMatchObject([400, [expected]]);
  const { data } = errorEvent(apiNamed(api), error, 0);
  expect(typeof data === "string" ? JSON.parse(data) : data).toMatchObject(expected);
});

it("gives a fault only to requests for its model", async () => {
  const trial = withFault({ model: "first", status: 500 }, { model: "first" });
  const send = (model: string) => trial.post("/v1/chat/completions", { ...hello, model });
  expect([(await send("spare")).status, (await send("first")).status]).toEqual([200, 500]);
  expect(traced(trial).note).toBe("For the model first, the gateway answers 500.");
});

describe("bytes", () => {
  it.each([false, true])("are split inside each character (stream: %s)", async (stream) => {
    const trial = withFault({ bytes: { split: "characters" } });
    const packets = await packetsFrom(trial.url, stream);
    expect(packets.filter((packet) => packet.at(-1)! >= 0xc0)).toHaveLength(3);
    expect(traced(trial).response.body).toBe(Buffer.concat(packets).toString());
    expect(traced(trial).note).toContain("inside each multi-byte character");
  });

  it("lose nothing in a split", () => {
    const property = fc.property(anyText, fc.nat(5), (text, most) => {
      const packets = splitInCharacters(text, most);
      const wide = [...text].filter((character) => character > "\x7f").length;
      expect(Buffer.concat(packets).toString()).toBe(text);
      expect(packets).toHaveLength(Math.min(wide, most) + 1);
    });
    fc.assert(property, seeded());
  });

  it("have CRLF line ends only in a stream", async () => {
    const trial = withFault({ bytes: { lineEnds: "crlf" } });
    const text = Buffer.concat(await packetsFrom(trial.url, true)).toString();
    expect(text).toMatch(/^(data: [^\r\n]+\r\n\r\n)+$/);
    await packetsFrom(trial.url, false);
    expect(traced(trial).fault).toBeUndefined();
  });

  it.each([false, true])("are compressed for a client that asks (stream: %s)", async (stream) => {
    const trial = withFault({ bytes: { compress: "gzip" } });
    const packets = await packetsFrom(trial.url, stream, { "accept-encoding": "br, gzip" });
    expect(gunzipSync(Buffer.concat(packets)).toString()).toBe(traced(trial).response.body);
    await packetsFrom(trial.url, stream);
    expect(traced(trial).fault?.missed).toEqual(["bytes.compress"]);
  });

  it("are not compressed for a client that rules it out", () => {
    const offers = ["gzip;q=0.5", "*", "identity", "gzip; q=0", "gzipped"];
    const accepted = offers.filter((offer) => acceptsGzip({ "accept-encoding": offer }));
    expect(accepted).toEqual(["gzip;q=0.5", "*"]);
  });
});
