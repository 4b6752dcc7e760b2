import type { GenerateTextResult, LanguageModelUsage, StreamTextResult, ToolSet } from "ai";
import type { Result } from "wirebench/kit";

type Fixes = typeof import("./hardened.ts") | undefined;
type Read = "text" | "usage" | "finishReason" | "rawFinishReason";
type Generated = Pick<GenerateTextResult<ToolSet, never, never>, Read>;
type Streamed = Pick<StreamTextResult<ToolSet, never, never>, Read | "textStream" | "stream">;

const usageOf = ({ inputTokens, outputTokens }: LanguageModelUsage) => ({
  promptTokens: inputTokens,
  completionTokens: outputTokens,
});

export function read(result: Generated, fixes: Fixes): Result {
  fixes?.checkAnswer(result.text, result.finishReason, result.rawFinishReason);
  return { output: result.text, usage: usageOf(result.usage), returned: result };
}

/** The quickstart's text loop. */
export async function readStream(stream: Streamed, fixes: Fixes): Promise<Result> {
  let output = "";
  for await (const chunk of fixes?.textOrThrow(stream.stream) ?? stream.textStream) output += chunk;
  fixes?.checkAnswer(await stream.text, await stream.finishReason, await stream.rawFinishReason);
  // The quickstart does not read the usage, so its rejection must not end the run.
  const usage = await stream.usage.then(usageOf, () => undefined);
  return { output, usage, reachable: { stream } };
}

export async function readEither(result: Generated | Streamed, fixes: Fixes): Promise<Result> {
  return "textStream" in result ? readStream(result, fixes) : read(result, fixes);
}
