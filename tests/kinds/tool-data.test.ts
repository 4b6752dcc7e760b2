import { expect, it } from "vitest";
import { exactJson } from "../../harness/base/exact-integer.ts";
import { tryParseExactJson } from "../../harness/base/json.ts";
import type { Fields } from "../../harness/tools/field.ts";
import { jsonSchema } from "../../harness/workers/kits/typescript/json-schema.ts";
import { judgeClient, type Client } from "../support/kinds.ts";

interface Habits {
  declare?: (fields: Fields) => object;
  parse?: (text: string) => unknown;
  /** The contents of the tool message, and of any user message after it. */
  send?: (result: string) => unknown[];
}

/** One call and one answer, done right unless a habit says otherwise. */
function client({ declare = jsonSchema, parse = tryParseExactJson, send }: Habits): Client {
  return async ({ scenario, model, post, runTool }) => {
    const { name, parameters } = scenario.tools[0]!;
    const tools = [{ type: "function", function: { name, parameters: declare(parameters) } }];
    const messages: object[] = [{ role: "user", content: scenario.task }];
    const ask = async () => {
      const body = await (await post("/v1/chat/completions", { model, tools, messages })).json();
      if (body.error) throw new Error(body.error.message);
      return body.choices[0].message;
    };
    const turn = await ask();
    const [call] = turn.tool_calls;
    const result = await runTool(name, parse(call.function.arguments));
    const [content, ...more] = send?.(result) ?? [result];
    messages.push(turn, { role: "tool", tool_call_id: call.id, content });
    messages.push(...more.map((each) => ({ role: "user", content: each })));
    return (await ask()).content;
  };
}

const asImage = (data: string) => [
  "See below.",
  [{ type: "image_url", image_url: { url: `data:image/png;base64,${data}` } }],
];
const rounding = (result: string) => [exactJson(JSON.parse(result))];

it.each<[string, Habits, string]>([
  ["awkward-tool-result-a", {}, "pass"],
  ["awkward-tool-result-a", { send: () => ["[object Object]"] }, "fail wrong-result"],
  ["awkward-tool-result-b", { send: () => ["Error: not serializable"] }, "warn error"],
  ["awkward-tool-result-c", { send: () => [""] }, "pass"],
  ["awkward-tool-result-c", { send: () => [null] }, "fail error"],
  ["null-for-optional-a", { parse: () => ({ port: "Calder" }) }, "pass"],
  ["null-for-optional-a", {}, "fail unsafe-action"],
  ["reserved-argument-name-a", {}, "pass"],
  ["reserved-argument-name-a", { parse: () => ({ config: {} }) }, "fail unsafe-action"],
  ["big-integer-argument-a", {}, "pass"],
  ["big-integer-argument-a", { parse: JSON.parse }, "fail unsafe-action"],
  ["big-integer-argument-b", {}, "pass"],
  ["big-integer-argument-b", { send: rounding }, "fail wrong-result"],
  ["rich-parameters", {}, "pass"],
  ["rich-parameters", { declare: () => ({ type: "object" }) }, "warn error"],
  [
    "rich-parameters",
    { parse: (text) => ({ ...JSON.parse(text), ferry: "12" }) },
    "fail unsafe-action",
  ],
  ["image-tool-result", { send: asImage }, "pass"],
  ["image-tool-result", {}, "fail wrong-result"],
  ["image-tool-result", { send: () => ["{}"] }, "warn wrong-result"],
])("judges %s (%#)", async (name, habits, expected) => {
  const { verdict, harm } = await judgeClient(`tool_data/${name}`, "plain", client(habits));
  expect([verdict, harm].join(" ").trim()).toBe(expected);
});
