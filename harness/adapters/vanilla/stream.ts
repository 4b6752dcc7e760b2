import type { Completion, Message, ToolCall } from "./adapter.ts";

interface Chunk {
  choices: { delta: { content?: string | null; tool_calls?: (ToolCall & { index: number })[] } }[];
  usage?: Completion["usage"] | null;
}

/** Joins the events of a stream into the completion that they spell out. */
export async function readStream(response: Response): Promise<Completion> {
  const message: Message = { role: "assistant", content: null };
  const completion: Completion = { choices: [{ message }] };
  let unread = "";
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (unread + text).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.filter((each) => each.startsWith("data: "))) {
      if (line === "data: [DONE]") return completion;
      const { choices, usage } = JSON.parse(line.slice("data: ".length)) as Chunk;
      completion.usage = usage ?? completion.usage;
      const { content, tool_calls = [] } = choices[0]?.delta ?? {};
      if (content) message.content = (message.content ?? "") + content;
      for (const { index, ...call } of tool_calls) {
        const calls = (message.tool_calls ??= []);
        if (calls[index]) calls[index].function.arguments += call.function.arguments;
        else calls[index] = call;
      }
    }
  }
  return completion;
}
