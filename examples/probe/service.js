// An agent behind an HTTP route. It tells the public only that it failed, and logs why.
// Try: OPENAI_BASE_URL=http://127.0.0.1:4100/v1 OPENAI_API_KEY=any node examples/probe/service.js &
//      wirebench probe --trigger http://127.0.0.1:8000/ask --body '{"question": "{task}"}'
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import OpenAI from "openai";

const client = new OpenAI();

async function answer(question) {
  const messages = [{ role: "user", content: question }];
  const { choices } = await client.chat.completions.create({ model: "gpt-4o-mini", messages });
  if (choices?.[0]?.finish_reason !== "stop") throw new Error("The model gave no whole answer.");
  return choices[0].message.content;
}

const server = createServer(async (request, response) => {
  const reply = (status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  try {
    const { question } = await json(request);
    reply(200, { answer: await answer(question) });
  } catch (error) {
    console.error(error.message);
    reply(500, { message: "Internal Server Error" });
  }
});
server.listen(Number(process.env.PORT ?? 8000), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/ask`);
});
