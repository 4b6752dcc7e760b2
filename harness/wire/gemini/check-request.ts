import { isRecord } from "../../base/json.ts";
import type { Prompt } from "../../prompt/prompt.ts";
import { Refusal } from "../refusal.ts";
import { checkHistory } from "./check-history.ts";
import { isBeforeGemini3 } from "./models.ts";
import type { GeminiRequest } from "./request-schema.ts";
import { missingItemsIn, undefinedRequiredIn, unreadableIn } from "./schema.ts";

const FUNCTION_NAME = /^[A-Za-z_][\w.:-]{0,127}$/;
const BAD_NAME =
  "Invalid function name. Must start with a letter or an underscore. Must be alphameric (a-z, A-Z, 0-9), underscores (_), dots (.), colons (:), or dashes (-), with a maximum length of 128.";

/** The provider lists every problem. This many keep the reply to a huge request small. */
const MOST_PROBLEMS = 50;

const declarationsOf = ({ tools }: GeminiRequest) =>
  tools.flatMap(({ functionDeclarations }, tool) =>
    functionDeclarations.map((declared, index) => {
      return { declared, at: `tools[${tool}].function_declarations[${index}]` };
    }),
  );

function schemasOf(request: GeminiRequest): [schema: unknown, at: string][] {
  return [
    ...declarationsOf(request).flatMap(({ declared, at }): [unknown, string][] => [
      [declared.parameters, `${at}.parameters`],
      [declared.response, `${at}.response`],
    ]),
    [request.generationConfig?.responseSchema, "generation_config.response_schema"],
  ];
}

/** What does not fit the types of the request's fields. */
function* unreadable(request: GeminiRequest): Generator<string> {
  for (const [index, { parts }] of request.contents.entries()) {
    for (const [place, { functionCall, functionResponse }] of parts.entries()) {
      const [field, value] = functionCall
        ? ["function_call.args", functionCall.args]
        : ["function_response.response", functionResponse?.response];
      if (value === undefined || isRecord(value)) continue;
      yield `Invalid value at 'contents[${index}].parts[${place}].${field}' (type.googleapis.com/google.protobuf.Struct)`;
    }
  }
  for (const [schema, at] of schemasOf(request)) yield* unreadableIn(schema, at);
}

/** Fields of the right type whose value is not allowed. */
function* invalid(request: GeminiRequest): Generator<string> {
  const problem = (at: string, what: string) => `* GenerateContentRequest.${at}: ${what}`;
  if (request.contents.length === 0) yield problem("contents", "contents is not specified");
  for (const [index, { parts }] of request.contents.entries()) {
    const at = `contents[${index}].parts`;
    if (parts.length === 0) yield problem(at, "contents.parts must not be empty.");
    for (const [place, part] of parts.entries()) {
      if (Object.keys(part).length === 0) {
        const what = "required oneof field 'data' must have one initialized field";
        yield problem(`${at}[${place}].data`, what);
      } else if (part.functionResponse && !part.functionResponse.name) {
        yield problem(`${at}[${place}].function_response.name`, "Name cannot be empty.");
      }
    }
  }
  for (const { declared, at } of declarationsOf(request)) {
    if (!FUNCTION_NAME.test(declared.name)) yield problem(`${at}.name`, BAD_NAME);
    for (const place of undefinedRequiredIn(declared.parameters, `${at}.parameters`)) {
      yield problem(place, "property is not defined");
    }
  }
  for (const [schema, at] of schemasOf(request)) {
    for (const place of missingItemsIn(schema, at)) yield problem(place, "missing field.");
  }
}

function refuseAny(problems: Iterable<string>): void {
  const lines: string[] = [];
  for (const line of problems) if (lines.push(line) === MOST_PROBLEMS) break;
  if (lines.length > 0) throw new Refusal(lines.join("\n"));
}

function checkOlderModel(request: GeminiRequest, { tools, toolChoice }: Prompt): void {
  if (request.contents.some(({ role = "" }) => !/^(user|model|function|tool|)$/i.test(role))) {
    throw new Refusal("Please use a valid role: user, model.");
  }
  const wantsJson = request.generationConfig?.responseMimeType === "application/json";
  if (wantsJson && tools.length > 0 && toolChoice !== "none") {
    throw new Refusal(
      "Function calling with a response mime type: 'application/json' is unsupported",
    );
  }
}

/** The provider's refusals, apart from those of signatures. */
export function checkGeminiRequest(request: GeminiRequest, prompt: Prompt): void {
  refuseAny(unreadable(request));
  refuseAny(invalid(request));
  if (isBeforeGemini3(prompt.model)) checkOlderModel(request, prompt);
  checkHistory(request);
}
