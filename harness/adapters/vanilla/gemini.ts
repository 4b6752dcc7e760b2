import { jsonSchema } from "wirebench/kit";
import { instructionsIn, type Api, type Message } from "./api.ts";

interface Part {
  text?: string;
  thought?: boolean;
  functionCall?: { id?: string; name: string; args?: unknown };
}
interface Body {
  candidates?: { content?: { parts?: Part[] } }[];
  usageMetadata?: {
    promptTokenCount?: number;
    candidatesTokenCount?: number;
    thoughtsTokenCount?: number;
  };
}

const partsOf = ({ candidates }: Body) => candidates?.[0]?.content?.parts ?? [];

function render(message: Message<Part[]>): object[] {
  if (message.role !== "assistant") {
    return message.role === "user" ? [{ role: "user", parts: [{ text: message.content }] }] : [];
  }
  const turn = { role: "model", parts: message.turn };
  const results = message.results.map(({ call: { id, name }, content, failed }) => ({
    functionResponse: { id, name, response: failed ? { error: content } : { output: content } },
  }));
  const images = message.results.flatMap(({ image }) =>
    image ? { inlineData: { mimeType: image.mediaType, data: image.base64 } } : [],
  );
  return results.length > 0 ? [turn, { role: "user", parts: [...results, ...images] }] : [turn];
}

export const gemini: Api<Body, Part[]> = {
  request(job, { messages, tools, output }) {
    const method = job.stream ? "streamGenerateContent?alt=sse" : "generateContent";
    const functionDeclarations = tools.map(({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: jsonSchema(parameters),
    }));
    return {
      url: `${job.rootUrl}/v1beta/models/${job.model}:${method}`,
      headers: { "x-goog-api-key": job.apiKey },
      body: {
        systemInstruction: { parts: [{ text: instructionsIn(messages) }] },
        contents: messages.flatMap(render),
        ...(tools.length > 0 && { tools: [{ functionDeclarations }] }),
        generationConfig: {
          temperature: job.temperature,
          ...(output && {
            responseMimeType: "application/json",
            responseJsonSchema: output.schema,
          }),
        },
      },
    };
  },

  async join(events) {
    const parts: Part[] = [];
    let body: Body = {};
    for await (const data of events) {
      const chunk = JSON.parse(data) as Body;
      if ("error" in chunk) throw new Error(`Error in the stream: ${data}`);
      parts.push(...partsOf(chunk));
      body = { ...body, ...chunk };
    }
    return { ...body, candidates: body.candidates && [{ content: { parts } }] };
  },

  read(body) {
    if (!body.candidates) throw new Error(`The reply has no candidates: ${JSON.stringify(body)}`);
    const parts = partsOf(body);
    const usage = body.usageMetadata;
    return {
      turn: parts,
      text: parts.map(({ text = "", thought }) => (thought ? "" : text)).join(""),
      calls: parts
        .flatMap(({ functionCall }) => functionCall ?? [])
        .map(({ id, name, args = {} }) => ({ id, name, arguments: JSON.stringify(args) })),
      promptTokens: usage?.promptTokenCount,
      completionTokens:
        usage && (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
    };
  },
};
