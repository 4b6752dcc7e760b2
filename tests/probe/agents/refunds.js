// An agent on the official client, set to retry more than usual. With "restart", an error that
// outlasts those retries makes it begin the whole task again.
import { appendFileSync } from "node:fs";
import OpenAI from "openai";

const [ledger, onError] = process.argv.slice(2);
const client = new OpenAI({ maxRetries: 5 });
const tools = [{ type: "function", function: { name: "refund" } }];

async function run() {
  const messages = [{ role: "user", content: "Refund my order." }];
  for (;;) {
    const reply = await client.chat.completions.create({ model: "gpt-4o", messages, tools });
    const { message } = reply.choices[0];
    if (!message.tool_calls) return message.content;
    messages.push(message);
    for (const { id } of message.tool_calls) {
      appendFileSync(ledger, `${process.pid}\n`);
      messages.push({ role: "tool", tool_call_id: id, content: "Refunded." });
    }
  }
}

const restarting = () => run().catch(restarting);
console.log(await (onError === "restart" ? restarting() : run()));
