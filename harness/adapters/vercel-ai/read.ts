import type { GenerateTextResult, StreamTextResult, ToolSet } from "ai";
import type { Result } from "wirebench/kit";

type Ending = "usage" | "stoppedBy" | "finishReason";
type Generated = Pick<GenerateTextResult<ToolSet, never, never>, "text" | Ending>;
type Streamed = Pick<StreamTextResult<ToolSet, never, never>, "textStream" | Ending>;

export function read({ text, usage, stoppedBy, finishReason }: Generated): Result {
  const said = `finishReason: ${finishReason}`;
  const failed = ["length", "content-filter", "error"].includes(finishReason);
  return {
    output: text,
    usage: { promptTokens: usage.inputTokens, completionTokens: usage.outputTokens },
    exhausted: stoppedBy === "stop-condition",
    failure: failed ? said : undefined,
    hint: failed || finishReason === "stop" ? undefined : said,
  };
}

/** The quickstart's text loop. An error that it does not throw is only a hint. */
export async function readStream(result: Streamed): Promise<Result> {
  let text = "";
  for await (const chunk of result.textStream) text += chunk;
  return Promise.all([result.usage, result.stoppedBy, result.finishReason]).then(
    ([usage, stoppedBy, finishReason]) =>
      finishReason === "error"
        ? { output: text, hint: "finishReason: error" }
        : read({ text, usage, stoppedBy, finishReason }),
    (error: unknown) => ({ output: text, hint: `The result's promises reject: ${String(error)}` }),
  );
}
