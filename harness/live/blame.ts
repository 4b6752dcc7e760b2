// Providers reply 400 to a bad request, but also to much that no framework can help.

/** The key, the account, its limits, or the model's name. */
const ACCOUNT =
  /api[ _-]?key|authenticat|unauthori[sz]ed|credential|permission|rate[ _-]?limit|too many requests|(tokens|requests) per (minute|day)|quota|credit|billing|balance|usage limit|location is not supported/i;
const MODEL =
  /model_not_found|(invalid|unknown|no such)[ _]model|not a valid model|\bmodel\b.{0,80}(not found|not exist|decommissioned|deprecated)/i;
/** The provider turned down what its own model wrote, or the words of our task. */
const CONTENT = /tool_use_failed|json_validate_failed|output_parse_failed|content_filter/i;

/** Whether a refusal is about something other than how the framework wrote the request. */
export function isBeyondFramework(body: string, headers: Record<string, string>): boolean {
  return "retry-after" in headers || [ACCOUNT, MODEL, CONTENT].some((cause) => cause.test(body));
}

export const isAboutTemperature = (error: string): boolean => /temperature/i.test(error);
