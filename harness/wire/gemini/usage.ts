import { isRecord, type JsonObject } from "../../base/json.ts";
import type { Usage } from "../../schema/vocabulary.ts";
import { usageFrom } from "../response.ts";
import { textTokens } from "./tokens.ts";

// The prompt's count includes cached tokens. The candidates' count leaves out thoughts, which are
// billed as output too. A count of zero is not sent.

export function renderUsage({ promptTokens, completionTokens }: Usage, thought = ""): JsonObject {
  const thoughts = textTokens(thought);
  return {
    promptTokenCount: promptTokens,
    ...(completionTokens > 0 && { candidatesTokenCount: completionTokens }),
    totalTokenCount: promptTokens + completionTokens + thoughts,
    promptTokensDetails: [{ modality: "TEXT", tokenCount: promptTokens }],
    ...(thoughts > 0 && { thoughtsTokenCount: thoughts }),
  };
}

const countOf = (value: unknown) => (typeof value === "number" ? value : 0);

export function usageIn({ usageMetadata: usage }: JsonObject): Usage | undefined {
  if (!isRecord(usage)) return undefined;
  const output = countOf(usage.candidatesTokenCount) + countOf(usage.thoughtsTokenCount);
  return usageFrom(usage.promptTokenCount, output);
}

/** The running total that an event states, when this share of the reply has gone out. */
export function usageSoFar(usage: unknown, share: number): unknown {
  if (!isRecord(usage)) return usage;
  const { candidatesTokenCount: output, totalTokenCount: total } = usage;
  if (typeof output !== "number" || typeof total !== "number") return usage;
  const toCome = output - Math.ceil(output * share);
  return { ...usage, candidatesTokenCount: output - toCome, totalTokenCount: total - toCome };
}
