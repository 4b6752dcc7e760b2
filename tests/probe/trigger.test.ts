import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseService } from "../../cli/actions/probe-service.ts";
import { readStream } from "../../harness/subjects/service/read-stream.ts";
import { fillTrigger, readTrigger } from "../../harness/subjects/service/trigger.ts";
import { folderWith } from "../support/files.ts";

const trigger = "http://127.0.0.1:8000/ask";
const values = new Map([["{task}", "A & B"]]);

test.each([
  ['{"q": "{task}", "n": {id}}', "application/json", '{"q": "A & B", "n": {id}}'],
  ["q={task}&n=1", "application/x-www-form-urlencoded", "q=A%20%26%20B&n=1"],
  ["{task}", "text/plain; charset=utf-8", "A & B"],
])("the body %s gets its type, and is filled in", (body, type, filled) => {
  expect(fillTrigger(readTrigger({ trigger: `${trigger}?q={task}`, body }), values)).toEqual({
    ...{ method: "POST", url: `${trigger}?q=A%20%26%20B` },
    ...{ headers: { "content-type": type }, body: filled },
  });
});

test("files with a BOM, CRLF or UTF-16 read like clean ones", () => {
  const folder = folderWith({
    headers: "\uFEFFX-One: a: b\r\n \r\nX-Two:c\r\n",
    body: Buffer.from('\uFEFF{"q":\r\n"é"}\r\n', "utf16le"),
  });
  const [header, body] = ["headers", "body"].map((name) => `@${join(folder, name)}`);
  expect(readTrigger({ trigger, header: [header!], body })).toMatchObject({
    headers: { "x-one": "a: b", "x-two": "c", "content-type": "application/json" },
    body: '{"q":\n"é"}',
  });
});

test.each([
  [{ trigger: "localhost:8000/?key=marker" }, [], "--trigger is not a URL"],
  [{ trigger, header: ["A: b", "Bearer marker"] }, [], "header number 2"],
  [{ trigger, header: ["A: marker\nB: c"] }, [], "on one line"],
  [{ trigger, body: '{"password": marker}' }, [], "--body is not valid JSON"],
  [{ trigger, body: "@absent.json" }, [], "there is no such file"],
  [{ trigger, method: "DELETE" }, [], "--method must be"],
  [{ trigger, port: 0 }, [], "not 0"],
  [{ trigger, host: "" }, [], "--host"],
  [{ trigger }, ["marker"], "takes no command"],
  [{ body: "marker" }, ["agent"], "--body is for a service"],
])("bad flags are named, and their values are not shown: %#", async (flags, command, message) => {
  const error = await chooseService(command, { ...flags, model: "m" }).catch(String);
  expect(error).toContain(message);
  expect(error).not.toContain("marker");
});

const sse = (events: string[]) => events.map((data) => `data: ${data}\r\n\r\n`).join("");
const SSE = "text/event-stream; charset=utf-8";

test("the pieces of a text are joined again, however it is cut and framed", () => {
  const pieces = fc.array(fc.string({ unit: "grapheme", maxLength: 4 }), { minLength: 1 });
  const joins = fc.property(pieces, (parts) => {
    const whole = parts.join("");
    const chunks = parts.map((content) => JSON.stringify({ id: "a", choices: [{ content }] }));
    const merged = { text: JSON.stringify({ id: "a", choices: [{ content: whole }] }) };
    expect(readStream(SSE, sse([...chunks, "[DONE]"]))).toEqual(merged);
    expect(readStream("application/x-ndjson", chunks.join("\n"))).toEqual(merged);
    expect(readStream(SSE, sse(parts.map((part) => JSON.stringify(part))))?.text).toBe(whole);
  });
  fc.assert(joins, { seed: 1, numRuns: 50 });
});

test.each([
  ["event: error\ndata: Failed\n\n", "Failed"],
  [sse(['{"type":"error"}']), '{"type":"error"}'],
  [sse(['{"error":{"code":1}}']), '{"error":{"code":1}}'],
  [sse(['{"error":null}', '{"text":"error"}', "error"]), undefined],
])("only an event's own kind makes it an error: %j", (body, error) => {
  expect(readStream(SSE, body)?.error).toBe(error);
});
