// A small agent on bare fetch, to have something to test. Put your own in its place.
import { setTimeout as sleep } from "node:timers/promises";

const RETRIES = 2;
const MOST_STEPS = 6;

/**
 * @typedef {{ id: string, function: { name: string, arguments: string } }} ToolCall
 * @typedef {{ content: string | null, tool_calls?: ToolCall[] }} Reply
 * @typedef {object} Settings
 * @property {string} baseUrl
 * @property {object[]} [tools]
 * @property {(name: string, args: unknown) => Promise<string>} [callTool]
 */

/** @type {(settings: Settings, messages: object[]) => Promise<Reply>} */
async function complete({ baseUrl, tools }, messages) {
  for (let retry = 0; ; retry++) {
    const response = await fetch(`${baseUrl}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model: "gpt-4o-mini", messages, tools }),
    });
    const text = await response.text();
    if (response.ok) return JSON.parse(text).choices[0].message;
    const transient = response.status === 429 || response.status >= 500;
    if (!transient || retry === RETRIES) throw new Error(`HTTP ${response.status}: ${text}`);
    await sleep(1000 * Number(response.headers.get("retry-after") ?? 0.1));
  }
}

/** @type {(task: string, settings: Settings) => Promise<string | null>} */
export async function runAgent(task, settings) {
  /** @type {object[]} */
  const messages = [{ role: "user", content: task }];
  for (let step = 0; step < MOST_STEPS; step++) {
    const reply = await complete(settings, messages);
    if (!reply.tool_calls) return reply.content;
    messages.push(reply);
    for (const { id, function: call } of reply.tool_calls) {
      const content = await settings.callTool?.(call.name, JSON.parse(call.arguments));
      messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
  throw new Error(`No answer after ${MOST_STEPS} steps.`);
}
