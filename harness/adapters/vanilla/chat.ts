import { jsonSchema } from "wirebench/kit";
import type { Api, Message } from "./api.ts";

interface ToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}
interface Turn {
  content: string | null;
  tool_calls?: ToolCall[];
}
interface Completion {
  choices: [{ message: Turn }];
  usage?: { prompt_tokens: number; completion_tokens: number };
}
interface Chunk {
  choices: { delta: { content?: string | null; tool_calls?: (ToolCall & { index: number })[] } }[];
  usage?: Completion["usage"] | null;
}

function render(message: Message<Turn>): object[] {
  if (message.role !== "assistant") return [message];
  // A tool message can hold only text.
  const images = message.results.flatMap(({ image }) =>
    image ? { type: "image_url", image_url: { url: image.dataUrl } } : [],
  );
  return [
    { role: "assistant", ...message.turn },
    ...message.results.map(({ call, content }) => ({
      role: "tool",
      tool_call_id: call.id,
      content,
    })),
    ...(images.length > 0 ? [{ role: "user", content: images }] : []),
  ];
}

export const chat: Api<Completion, Turn> = {
  request: (job, { messages, tools, output }) => ({
    url: `${job.baseUrl}/chat/completions`,
    headers: { authorization: `Bearer ${job.apiKey}` },
    body: {
      model: job.model,
      temperature: job.temperature,
      messages: messages.flatMap(render),
      ...(tools.length > 0 && {
        tools: tools.map(({ name, description, parameters }) => ({
          type: "function",
          function: { name, description, parameters: jsonSchema(parameters) },
        })),
      }),
      ...(job.stream && { stream: true, stream_options: { include_usage: true } }),
      response_format: output && { type: "json_schema", json_schema: { ...output, strict: true } },
    },
  }),

  async join(events) {
    const message: Turn = { content: null };
    const completion: Completion = { choices: [{ message }] };
    for await (const data of events) {
      if (data === "[DONE]") break;
      const { choices, usage } = JSON.parse(data) as Chunk;
      completion.usage = usage ?? completion.usage;
      const { content, tool_calls = [] } = choices[0]?.delta ?? {};
      if (content) message.content = (message.content ?? "") + content;
      for (const { index, ...call } of tool_calls) {
        const calls = (message.tool_calls ??= []);
        if (calls[index]) calls[index].function.arguments += call.function.arguments;
        else calls[index] = call;
      }
    }
    return completion;
  },

  read({ choices, usage }) {
    const { content, tool_calls } = choices[0].message;
    return {
      turn: { content, tool_calls },
      text: content,
      calls: tool_calls?.map((call) => ({ id: call.id, ...call.function })) ?? [],
      promptTokens: usage?.prompt_tokens,
      completionTokens: usage?.completion_tokens,
    };
  },
};
