// Feeds a gateway two equal rounds of large, distinct requests, and prints the heap after each.
import { startGateway } from "wirebench";

const REQUESTS = 160;
const filler = " telecommunications".repeat(400_000 / 19);
const text = { type: "string", description: "Any text." };
const gateway = await startGateway({
  scenario: {
    tools: [{ name: "echo", description: "Echoes.", parameters: { text }, returns: "{text}" }],
    script: [{ answer: "Done." }],
  },
});

let serial = 0;
async function round() {
  for (let count = 0; count < REQUESTS; count++) {
    // The tokenizer caches a long, unknown word, and the gateway a long run of characters.
    const word = String(serial++).replace(/\d/g, (digit) => "qxzjkvwyfb"[digit]);
    const input = `zqxjzqxjzqxjzqxj${word} ${word.padEnd(600, "-")}${filler} ${word}`;
    const body = JSON.stringify({ model: "m", input });
    const response = await fetch(`${gateway.url}/responses`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    await response.arrayBuffer();
    await gateway.callTool("echo", { text: input });
  }
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

const megabytes = [await round(), await round()];
const { events, dropped } = gateway.trace();
console.log(JSON.stringify({ megabytes, kept: events.length, dropped }));
await gateway.close();
