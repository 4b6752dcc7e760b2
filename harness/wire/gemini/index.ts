import { isRecord, tryParseExactJson, type JsonObject } from "../../base/json.ts";
import type { AcceptedRequest, ProviderId, WireFormat, WireRequest } from "../format.ts";
import { checkBody } from "../parse-body.ts";
import { objectsIn } from "../read-response.ts";
import { checkGeminiRequest } from "./check-request.ts";
import { errorMessageIn, renderError } from "./errors.ts";
import { DEFAULT_MODEL, lookUpModels } from "./models.ts";
import { snakeCase } from "./proto-json.ts";
import { readGeminiPrompt } from "./read-prompt.ts";
import { renderResponse } from "./render-reply.ts";
import { geminiRequestSchema } from "./request-schema.ts";
import { Signatures } from "./signatures.ts";
import { frameOf, isFinish, streamResponse } from "./stream-reply.ts";
import { geminiTokens } from "./tokens.ts";
import { usageIn } from "./usage.ts";

const PATH = /^\/v1(?:alpha|beta)?\/models\/([^/:]+)(?::|%3A)(generate|streamGenerate)Content$/;

const COUNT = /countTokens$/;
const modelPath = (path: string) => path.replace(COUNT, "generateContent");

const BASIC_FIELDS = ["contents", "systemInstruction", "generationConfig", "tools"];

function accept(
  { path, query, body, text = "" }: WireRequest,
  signatures: Signatures,
  provider: ProviderId,
): AcceptedRequest {
  const [, model = "", method] = PATH.exec(path) ?? [];
  // Arguments and results are JSON here, and parsing the body has rounded their large integers.
  const exact = /\d{16}/.test(text) ? tryParseExactJson(text) : undefined;
  const request = checkBody(geminiRequestSchema, exact ?? body);
  const prompt = readGeminiPrompt(request, model);
  if (provider !== null) {
    checkGeminiRequest(request, prompt);
    signatures.check(request.contents, model);
  }
  const inPieces = method === "streamGenerate";
  const parameters = new URLSearchParams(query);
  const stream = inPieces && (parameters.get("alt") ?? parameters.get("$alt")) === "sse";
  const frames = (response: JsonObject) => streamResponse(response, model);
  return {
    prompt,
    stream,
    render: (reply) => renderResponse(request, model, reply, signatures.next()),
    frames,
    // Without `alt=sse`, the events come as one JSON list.
    wrap: inPieces ? (response) => frames(response).map(({ data }) => data) : undefined,
    remember: (sent) => signatures.remember(objectsIn(sent)),
  };
}

export const format: WireFormat = {
  title: "the Gemini API",
  endpoint: "/v1beta/models/MODEL:generateContent",
  matches: (path) => PATH.test(path),
  providers: ["gemini"],
  model: DEFAULT_MODEL,
  keyHeaders: (key) => ({ "x-goog-api-key": key }),
  parsesArguments: () => true,
  open(provider) {
    const signatures = new Signatures();
    return (request) => accept(request, signatures, provider);
  },
  tokens: geminiTokens,
  counting: {
    matches: (path) => COUNT.test(path) && PATH.test(modelPath(path)),
    modelRequest: (path, body) => ({
      path: modelPath(path),
      body:
        (isRecord(body) && (body.generateContentRequest ?? body.generate_content_request)) || body,
    }),
    reply: (tokens) => ({ totalTokens: tokens }),
  },
  basicFields: [...BASIC_FIELDS, ...BASIC_FIELDS.map(snakeCase)],
  error: renderError,
  errorFrame: (error) => frameOf(renderError(error).body),
  isFinish,
  usageIn,
  errorIn: errorMessageIn,
  lookUp: lookUpModels,
};
