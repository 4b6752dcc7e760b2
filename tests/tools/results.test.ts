import { expect, it } from "vitest";
import { holdsValue } from "../../harness/model/find-value.ts";
import { capabilitiesOf } from "../../harness/scenarios/scenario.ts";
import { runTool } from "../../harness/tools/definition.ts";
import { ImageResult, resultOf } from "../../harness/workers/kits/typescript/tool-result.ts";
import { loadText, scenarioWith } from "../support/files.ts";
import { trialOn } from "../support/gateway.ts";

const script = [{ calls: [{ tool: "get" }] }, { answer: "Done." }];
const giving = (result: object) =>
  scenarioWith({ tools: [{ name: "get", description: "Get.", ...result }], script });

const dated = { at: { $date: "2026-03-14T09:30:00Z" } };
const big = { id: { $integer: "9007199254740993" } };
const image = { mediaType: "image/png", base64: "iVBORw0KGgo=" };

it.each<[unknown, string[], string[]]>([
  [
    dated,
    [
      '{"at":"2026-03-14T09:30:00.000Z"}',
      '{"at": "2026-03-14 09:30:00+00:00"}',
      "{'at': datetime.datetime(2026, 3, 14, 9, 30, tzinfo=datetime.timezone.utc)}",
    ],
    ['{"at":{}}', "[object Object]", "Error: cannot send {'at': '2026-03-14T09:30:00Z'}"],
  ],
  [{ fare: { $decimal: "19.90" } }, ["{'fare': Decimal('19.90')}", '{"fare":19.9}'], ["fare 19"]],
  [big, ['{"id":9007199254740993}', "{ id: 9007199254740993n }"], ['{"id":9007199254740992}']],
  [null, ["", "None", "null", "undefined", "(no output)"], ["Error: no result", "[object Object]"]],
  [[], ["[]", "", '{"result":[],"error":null}'], ["list is not JSON serializable"]],
  [[{ ok: true, n: 0 }], ["[{'ok': True, 'n': 0}]"], ["[{'ok': False, 'n': 0}]", ""]],
  [{ state: "failed" }, ['{"state":"failed"}'], ['Error: {"state":"failed"}']],
])("knows the value %j however it is written", (value, good, bad) => {
  expect([...good, ...bad].filter((text) => holdsValue(text, value))).toEqual(good);
});

it("gives a JavaScript tool its own types", () => {
  const [scenario] = loadText(`
title: A case
task: Go.
script: [{ answer: Done. }]
tools:
  - name: get
    description: Get.
    value: [{ $date: "2026-03-14T09:30:00Z" }, 9007199254740993, { $decimal: "19.90" }, null]
`);
  const reply = runTool(scenario!.tools[0]!, {});
  const [date, id, fare, nothing] = resultOf(reply) as unknown[];
  expect([date, id, nothing]).toEqual([new Date(dated.at.$date), 9007199254740993n, null]);
  expect([String(fare), JSON.stringify(fare)]).toEqual(["19.90", '"19.90"']);
  expect(reply.result).toBe('["2026-03-14T09:30:00Z",9007199254740993,"19.90",null]');

  const given = (result: object) => resultOf(runTool(giving(result).tools[0]!, {}));
  expect(given({ value: { $undefined: true } })).toBeUndefined();
  expect(given({ value: "" })).toBe("");
  expect(given({ image })).toStrictEqual(new ImageResult(image.mediaType, image.base64));
  expect(capabilitiesOf(giving({ image }))).toEqual(["image_results"]);
});

const picture = [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }];

it.each<[object, "tool" | "user", unknown, boolean]>([
  [{ value: null }, "tool", "", true],
  [{ value: null }, "tool", "Error: the tool gave nothing.", false],
  [{ value: null }, "user", "Observation:\nNone", true],
  [{ value: null }, "user", "Error:\nNone", false],
  [{ value: dated }, "user", "Observation:\n{'at': '2026-03-14T09:30:00Z'}", true],
  [{ image }, "user", picture, true],
  [{ image }, "tool", image.base64, false],
])("answers only when it can read the result (%#)", async (result, role, content, answers) => {
  const { ask, runTool } = trialOn(giving(result));
  const turn = await ask();
  await runTool("get", {});
  const tied = [turn, { role, content, tool_call_id: turn.tool_calls![0]!.id }];
  const reply = await ask(role === "tool" ? tied : [{ role, content }]);
  expect(reply.content === "Done.").toBe(answers);
});

it.each([
  [{}, "exactly one of returns, value, image"],
  [{ returns: "", value: null }, "exactly one of returns, value, image"],
  [{ value: [{ $date: "tomorrow" }] }, 'value[0].$date: it is "tomorrow". It must be a time'],
  [{ value: { $decimal: 1.5 } }, "a number in quotes"],
  [{ value: { $data: "x" } }, "must be $date, $decimal or $undefined"],
  [{ value: { $decimal: "1", unit: "m" } }, "the only key"],
  [{ value: [{ $undefined: true }] }, "only be the whole value"],
  [{ image: { ...image, base64: "not base64" } }, "in base64"],
])("refuses a result that it would misread (%#)", (result, message) => {
  expect(() => giving(result)).toThrow(message);
});
