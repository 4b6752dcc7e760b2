import { jsonSchema } from "wirebench/kit";
import type { Api, Message } from "./api.ts";

type Item =
  | { type: "message"; content: { text?: string }[] }
  | { type: "function_call"; call_id: string; name: string; arguments: string }
  | { type: "reasoning" };
interface Body {
  output: Item[];
  usage?: { input_tokens: number; output_tokens: number } | null;
}

const LAST_EVENTS = ["response.completed", "response.incomplete"];
const ERROR_EVENTS = ["response.failed", "error"];

function render(message: Message<Item[]>): object[] {
  if (message.role !== "assistant") return [message];
  return [
    ...message.turn,
    ...message.results.map(({ call, content, image }) => ({
      type: "function_call_output",
      call_id: call.id,
      output: image ? [{ type: "input_image", image_url: image.dataUrl }] : content,
    })),
  ];
}

export const responses: Api<Body, Item[]> = {
  request: (job, { messages, tools, output }) => ({
    url: `${job.baseUrl}/responses`,
    headers: { authorization: `Bearer ${job.apiKey}` },
    body: {
      model: job.model,
      temperature: job.temperature,
      input: messages.flatMap(render),
      ...(tools.length > 0 && {
        tools: tools.map(({ name, description, parameters }) => ({
          type: "function",
          name,
          description,
          parameters: jsonSchema(parameters),
          // This API's default is strict, which allows no optional parameter.
          strict: false,
        })),
      }),
      ...(job.stream && { stream: true }),
      text: output && { format: { type: "json_schema", ...output, strict: true } },
    },
  }),

  async join(events) {
    for await (const data of events) {
      const { type, response } = JSON.parse(data) as { type: string; response: Body };
      if (ERROR_EVENTS.includes(type)) throw new Error(`Error in the stream: ${data}`);
      if (LAST_EVENTS.includes(type)) return response;
    }
    throw new Error("The stream ended before the response was complete.");
  },

  read: ({ output, usage }) => ({
    turn: output,
    text: output
      .flatMap((item) => (item.type === "message" ? item.content : []))
      .map(({ text }) => text ?? "")
      .join(""),
    calls: output
      .filter((item) => item.type === "function_call")
      .map((item) => ({ id: item.call_id, name: item.name, arguments: item.arguments })),
    promptTokens: usage?.input_tokens,
    completionTokens: usage?.output_tokens,
  }),
};
