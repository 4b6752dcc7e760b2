import { z } from "zod";
import { isRecord, type JsonObject } from "../../base/json.ts";
import { once } from "../../base/once.ts";
import type { AcceptedRequest, ProviderId, WireFormat, WireRequest } from "../format.ts";
import { errorFields, errorMessageIn, renderError } from "../openai/errors.ts";
import { isOpenAi, OPENAI_PROVIDERS } from "../openai/providers.ts";
import { openAiTokens } from "../openai/tokens/estimate.ts";
import { checkBody } from "../parse-body.ts";
import { objectsIn } from "../read-response.ts";
import { usageFrom } from "../response.ts";
import { checkReasoning } from "./check-reasoning.ts";
import { checkResponsesRequest } from "./check-request.ts";
import { inOpenAiShape } from "./compatible.ts";
import { readResponsesPrompt } from "./read-prompt.ts";
import { renderResponse } from "./render-reply.ts";
import { responsesRequestSchema } from "./request-schema.ts";
import { ResponseStore } from "./store.ts";
import { streamResponse } from "./stream-reply.ts";

const ENDPOINT = "/v1/responses";

const schema = once(() => z.compile(responsesRequestSchema));

/** An event of a stream has its news under `response`. */
const responseIn = (body: JsonObject) => (isRecord(body.response) ? body.response : body);

function accept(
  { body }: WireRequest,
  store: ResponseStore,
  provider: ProviderId,
): AcceptedRequest {
  const openAi = isOpenAi(provider);
  const request = checkBody(schema(), openAi ? body : inOpenAiShape(body));
  if (openAi) {
    store.requireKept(request);
    checkReasoning(request, store);
  }
  const conversation = store.resolve(request);
  const prompt = readResponsesPrompt(request, conversation.history);
  if (provider !== null) checkResponsesRequest(request, conversation, prompt, openAi);
  return {
    prompt,
    stream: request.stream === true,
    render: (reply) => renderResponse(request, reply, store.nextIds()),
    frames: streamResponse,
    remember(text) {
      const sent = objectsIn(text).map(responseIn);
      const response = sent.findLast(({ output }) => Array.isArray(output));
      if (request.store === false) store.discard(response);
      else store.remember(conversation.history, response);
    },
  };
}

export const format: WireFormat = {
  title: "the Responses API",
  endpoint: ENDPOINT,
  matches: (path) => path === ENDPOINT,
  providers: OPENAI_PROVIDERS,
  open(provider) {
    const store = new ResponseStore();
    return (request) => accept(request, store, provider);
  },
  tokens: openAiTokens,
  basicFields: ["model", "input", "instructions", "temperature", "tools", "stream"],
  error: renderError,
  errorFrame(error, sequence_number) {
    const { type, code, message, param } = errorFields(error);
    // The schema has the fields on the event. OpenAI sends them under `error`, and that is what
    // makes its own clients raise.
    const fields = { code, message, param };
    const data = { type: "error", ...fields, error: { type, ...fields }, sequence_number };
    return { event: "error", data };
  },
  isFinish: ({ event = "" }) => /^response\.(completed|incomplete|failed)$/.test(event),
  usageIn(body) {
    const { usage } = responseIn(body);
    return isRecord(usage) ? usageFrom(usage.input_tokens, usage.output_tokens) : undefined;
  },
  errorIn: (body) => errorMessageIn(responseIn(body)),
};
