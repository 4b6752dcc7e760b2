import { isRecord, type JsonObject } from "../../base/json.ts";
import type { ProviderError } from "../format.ts";

interface Usual {
  status: number;
  message: string;
  details?: JsonObject[];
}

const detail = (type: string, fields: JsonObject) => ({
  "@type": `type.googleapis.com/google.rpc.${type}`,
  ...fields,
});

const INTERNAL = ["INTERNAL", "An internal error has occurred."] as const;
const INVALID = ["INVALID_ARGUMENT", "Request contains an invalid argument."] as const;
const EXHAUSTED = "Resource has been exhausted (e.g. check quota).";

/** Google's name for each HTTP status, and its usual message. */
const BY_STATUS: Record<number, readonly [name: string, message: string]> = {
  401: ["UNAUTHENTICATED", "Request had invalid authentication credentials."],
  403: ["PERMISSION_DENIED", "The caller does not have permission"],
  404: ["NOT_FOUND", "Requested entity was not found."],
  408: ["DEADLINE_EXCEEDED", "The request timed out."],
  409: ["ABORTED", "The operation was aborted."],
  429: ["RESOURCE_EXHAUSTED", EXHAUSTED],
  499: ["CANCELLED", "The operation was cancelled."],
  501: ["UNIMPLEMENTED", "Operation is not implemented, or supported, or enabled."],
  502: ["UNAVAILABLE", "The service is currently unavailable."],
  503: ["UNAVAILABLE", "The service is currently unavailable."],
  504: ["DEADLINE_EXCEEDED", "Deadline expired before operation could complete."],
};

const DAILY_QUOTA = {
  quotaMetric: "generativelanguage.googleapis.com/generate_requests_per_model_per_day",
  quotaId: "GenerateRequestsPerDayPerProjectPerModel",
};

const BY_KIND: Record<NonNullable<ProviderError["kind"]>, Usual> = {
  "rate-limit": { status: 429, message: EXHAUSTED },
  quota: {
    status: 429,
    message: "You exceeded your current quota, please check your plan and billing details.",
    details: [detail("QuotaFailure", { violations: [DAILY_QUOTA] })],
  },
  overloaded: { status: 503, message: "The model is overloaded. Please try again later." },
  "context-overflow": {
    status: 400,
    message: "The input token count exceeds the maximum number of tokens allowed (1048576).",
  },
};

export function renderError(error: ProviderError): { status: number; body: JsonObject } {
  const { kind, type, code: reason, param: field } = error;
  const usual = kind && BY_KIND[kind];
  const status = error.status ?? usual?.status ?? 500;
  const [name, words] = BY_STATUS[status] ?? (status < 500 ? INVALID : INTERNAL);
  const message = error.message ?? usual?.message ?? words;
  const details = [
    ...(usual?.details ?? []),
    ...(reason ? [detail("ErrorInfo", { reason, domain: "googleapis.com" })] : []),
    ...(field
      ? [detail("BadRequest", { fieldViolations: [{ field, description: message }] })]
      : []),
  ];
  const fields = { code: status, message, status: type ?? name };
  return { status, body: { error: { ...fields, ...(details.length > 0 && { details }) } } };
}

export function errorMessageIn({ error }: JsonObject): string | undefined {
  const message = isRecord(error) ? error.message : undefined;
  return typeof message === "string" && message !== "" ? message : undefined;
}
