// An agent on an official Node client, which takes its address and key from the environment.
// It ends with an error when its client raises one, and never looks at why a reply ended.
const [api, how] = process.argv.slice(2);
const stream = how === "stream";
const messages = [{ role: "user", content: "Hello" }];

async function textOf(reply, whole, piece) {
  if (!stream) return whole(reply);
  let text = "";
  for await (const event of reply) text += piece(event) ?? "";
  return text;
}

const ask = {
  async chat() {
    const { OpenAI } = await import("openai");
    const reply = await new OpenAI().chat.completions.create({ model: "gpt-4o", messages, stream });
    return textOf(
      reply,
      ({ choices }) => choices[0].message.content,
      ({ choices }) => choices[0]?.delta.content,
    );
  },
  async responses() {
    const { OpenAI } = await import("openai");
    const reply = await new OpenAI().responses.create({ model: "gpt-4o", input: "Hello", stream });
    return textOf(
      reply,
      ({ output_text }) => output_text,
      ({ delta }) => delta,
    );
  },
  async anthropic() {
    const { Anthropic } = await import("@anthropic-ai/sdk");
    const request = { model: "claude-haiku-4-5", max_tokens: 500, messages, stream };
    return textOf(
      await new Anthropic().messages.create(request),
      ({ content }) => content[0].text,
      ({ delta }) => delta?.text,
    );
  },
  async gemini() {
    const { GoogleGenAI } = await import("@google/genai");
    const { models } = new GoogleGenAI({});
    const request = { model: "gemini-2.5-flash", contents: "Hello" };
    const reply = stream ? models.generateContentStream(request) : models.generateContent(request);
    const text = (part) => part.text;
    return textOf(await reply, text, text);
  },
};

console.log(await ask[api]());
