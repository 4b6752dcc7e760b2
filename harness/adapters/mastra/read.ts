import type { FullOutput, MastraModelOutput } from "@mastra/core/stream";
import type { Result } from "wirebench/kit";

const FAILED = ["length", "content-filter", "error", "aborted", "tripwire"];

export function read(result: FullOutput<unknown>): Result {
  const { text, totalUsage, finishReason = "none", tripwire, steps } = result;
  const said = `finishReason: ${finishReason}`;
  const failed = FAILED.includes(finishReason);
  return {
    output: text,
    usage: { promptTokens: totalUsage.inputTokens, completionTokens: totalUsage.outputTokens },
    // Every tool has a body, so only the step limit ends a run on tool calls.
    exhausted: finishReason === "tool-calls" && Boolean(steps.at(-1)?.toolCalls.length),
    failure: tripwire?.reason ?? (failed ? said : undefined),
    hint: failed || finishReason === "stop" ? undefined : said,
  };
}

/** The quickstart's text loop. An error that it does not throw is only a hint. */
export async function readStream<Output>(stream: MastraModelOutput<Output>): Promise<Result> {
  let text = "";
  for await (const chunk of stream.textStream) text += chunk;
  const swallowed = (error: unknown) => ({
    output: text,
    hint: `The stream holds ${String(error)}`,
  });
  return stream
    .getFullOutput()
    .then((full) => (full.error ? swallowed(full.error) : read({ ...full, text })), swallowed);
}
