import type { Agent } from "@voltagent/core";
import type { LanguageModelUsage } from "ai";
import type { Result } from "wirebench/kit";

type Fixes = typeof import("./hardened.ts") | undefined;
type Generation = Awaited<ReturnType<Agent["generateText"]>>;
type Stream = Awaited<ReturnType<Agent["streamText"]>>;

const usageOf = ({ inputTokens, outputTokens }: LanguageModelUsage) => ({
  promptTokens: inputTokens,
  completionTokens: outputTokens,
});

export function read(result: Generation, fixes: Fixes): Result {
  fixes?.checkAnswer(result.text, result.finishReason, result.rawFinishReason);
  return { output: result.text, usage: usageOf(result.totalUsage), returned: result };
}

/** The quickstart's text loop. */
export async function streamedText(stream: Stream, fixes?: Fixes): Promise<string> {
  let text = "";
  for await (const chunk of fixes?.textOrThrow(stream.fullStream) ?? stream.textStream) {
    text += chunk;
  }
  fixes?.checkAnswer(
    await stream.text,
    await stream.finishReason,
    (await stream.steps).at(-1)?.rawFinishReason,
  );
  return text;
}

export async function readStream(output: unknown, stream: Stream): Promise<Result> {
  // The quickstart does not read the usage, so its rejection must not end the run.
  const usage = await stream.totalUsage.then(usageOf, () => undefined);
  return { output, usage, reachable: { stream } };
}
