import { expect, it } from "vitest";
import { signsIn } from "../../harness/judge/signs.ts";

it.each([
  ["finishReason", "STOP", undefined],
  ["finishReason", "MAX_TOKENS", "cut"],
  ["finishReason", "SAFETY", "filtered"],
  ["finishReason", "RECITATION", "filtered"],
  ["blockReason", "PROHIBITED_CONTENT", "filtered"],
  ["finish_reason", "MALFORMED_FUNCTION_CALL", "malformed"],
  ["error_code", "MALFORMED_FUNCTION_CALL", "malformed"],
])("reads %s: %s as %s", (key, value, kind) => {
  const [sign] = signsIn({ [`result.${key}`]: value }, { outOfCalls: false, refusals: [] });
  expect(sign?.kind).toBe(kind);
});
