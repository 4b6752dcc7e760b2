import { jsonSchema } from "wirebench/kit";
import { instructionsIn, type Api, type Message } from "./api.ts";

interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  id?: string;
  name?: string;
  input?: unknown;
}
interface Body {
  content: Block[];
  stop_reason?: string | null;
  usage?: {
    input_tokens?: number;
    output_tokens?: number;
    cache_creation_input_tokens?: number | null;
    cache_read_input_tokens?: number | null;
  };
}
type StreamEvent =
  | { type: "message_start"; message: Body }
  | { type: "content_block_start"; index: number; content_block: Block }
  | { type: "content_block_delta"; index: number; delta: Block & { partial_json?: string } }
  | { type: "content_block_stop"; index: number }
  | { type: "message_delta"; delta: Pick<Body, "stop_reason">; usage: Body["usage"] }
  | { type: "message_stop" | "ping" | "error" };

/** The API requires a limit, and thinking counts towards it. */
const ANSWER_TOKENS = 4096;

function render(message: Message<Block[]>): object[] {
  if (message.role !== "assistant") return message.role === "user" ? [message] : [];
  const turn = { role: "assistant", content: message.turn };
  const results = message.results.map(({ call, content, failed, image }) => ({
    type: "tool_result",
    tool_use_id: call.id,
    content: image
      ? [
          {
            type: "image",
            source: { type: "base64", media_type: image.mediaType, data: image.base64 },
          },
        ]
      : content,
    is_error: failed,
  }));
  return results.length > 0 ? [turn, { role: "user", content: results }] : [turn];
}

export const anthropic: Api<Body, Block[]> = {
  request(job, { messages, tools, output }) {
    const { thinkingBudget, promptCaching, webSearch } = job.settings;
    const offered: object[] = tools.map(({ name, description, parameters }) => ({
      name,
      description,
      input_schema: jsonSchema(parameters),
    }));
    if (webSearch) offered.push({ type: "web_search_20250305", name: "web_search" });
    return {
      url: `${job.rootUrl}/v1/messages`,
      headers: { "x-api-key": job.apiKey, "anthropic-version": "2023-06-01" },
      body: {
        model: job.model,
        max_tokens: ANSWER_TOKENS + (thinkingBudget ?? 0),
        ...(thinkingBudget
          ? { thinking: { type: "enabled", budget_tokens: thinkingBudget } }
          : { temperature: job.temperature }),
        system: instructionsIn(messages),
        messages: messages.flatMap(render),
        ...(offered.length > 0 && { tools: offered }),
        ...(job.stream && { stream: true }),
        cache_control: promptCaching && { type: "ephemeral" },
        output_config: output && { format: { type: "json_schema", schema: output.schema } },
      },
    };
  },

  async join(events) {
    const body: Body = { content: [] };
    let json = "";
    for await (const data of events) {
      const event = JSON.parse(data) as StreamEvent;
      const block = "index" in event ? body.content[event.index] : undefined;
      if (event.type === "error") throw new Error(`Error in the stream: ${data}`);
      if (event.type === "message_start") body.usage = event.message.usage;
      if (event.type === "content_block_start") body.content[event.index] = event.content_block;
      if (event.type === "content_block_delta" && block) {
        json += event.delta.partial_json ?? "";
        for (const key of ["text", "thinking", "signature"] as const) {
          if (event.delta[key]) block[key] = (block[key] ?? "") + event.delta[key];
        }
      }
      if (event.type === "content_block_stop" && block && json) {
        block.input = JSON.parse(json);
        json = "";
      }
      if (event.type === "message_delta") {
        body.stop_reason = event.delta.stop_reason;
        body.usage = { ...body.usage, ...event.usage };
      }
    }
    return body;
  },

  read: ({ content, stop_reason, usage }) => ({
    turn: content,
    text: content.map(({ text }) => text ?? "").join(""),
    calls: content
      .filter(({ type }) => type === "tool_use")
      .map(({ id, name = "", input }) => ({ id, name, arguments: JSON.stringify(input) })),
    paused: stop_reason === "pause_turn",
    promptTokens:
      (usage?.input_tokens ?? NaN) +
      (usage?.cache_creation_input_tokens ?? 0) +
      (usage?.cache_read_input_tokens ?? 0),
    completionTokens: usage?.output_tokens,
  }),
};
