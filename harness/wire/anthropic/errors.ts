import { isRecord, type JsonObject } from "../../base/json.ts";
import type { ProviderError } from "../format.ts";

interface Fields {
  status: number;
  type: string;
  message: string;
  code?: string;
}

const INVALID = "invalid_request_error";
/** The same in every run, since it ends up in the errors that frameworks raise. */
const REQUEST_ID = "req_011CWirebench000000000000";

const BY_STATUS: Partial<Record<number, [type: string, message: string]>> = {
  401: ["authentication_error", "invalid x-api-key"],
  402: ["billing_error", "Your credit balance is too low to access the Anthropic API."],
  403: ["permission_error", "Your API key does not have permission to use the specified resource."],
  404: ["not_found_error", "The requested resource could not be found."],
  409: ["conflict_error", "The request conflicts with the current state of a resource."],
  413: ["request_too_large", "Request exceeds the maximum allowed number of bytes."],
  429: [
    "rate_limit_error",
    "This request would exceed your organization's rate limit. Please try again later.",
  ],
  504: ["timeout_error", "Request timed out."],
  529: ["overloaded_error", "Overloaded"],
};

function byStatus(status: number): Fields {
  const [type, message] =
    BY_STATUS[status] ??
    (status < 500
      ? [INVALID, "The request was not valid."]
      : ["api_error", "Internal server error"]);
  return { status, type, message };
}

const BY_KIND: Record<NonNullable<ProviderError["kind"]>, Fields> = {
  "rate-limit": byStatus(429),
  quota: {
    ...byStatus(429),
    message:
      "You have reached your API usage limits: your organization has crossed its monthly API usage threshold, set based on your organization's API tier.",
    code: "enforced_spend_limit_reached",
  },
  overloaded: byStatus(529),
  "context-overflow": {
    ...byStatus(400),
    message: "prompt is too long: 200431 tokens > 200000 maximum",
  },
};

/** This API has no `param`: its messages begin with the place. */
export function renderError(given: ProviderError): { status: number; body: JsonObject } {
  const usual = given.kind ? BY_KIND[given.kind] : byStatus(given.status ?? 500);
  const { status = usual.status, type = usual.type, message = usual.message } = given;
  const { code = usual.code } = given;
  const error = { type, message, ...(code && { details: { error_code: code } }) };
  return { status, body: { type: "error", error, request_id: REQUEST_ID } };
}

export function errorMessageIn({ error }: JsonObject): string | undefined {
  return isRecord(error) && typeof error.message === "string" ? error.message : undefined;
}
