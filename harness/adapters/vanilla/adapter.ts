import { ImageResult, type Job, type Result, type Tool } from "wirebench/kit";
import { anthropic } from "./anthropic.ts";
import type { Agent, Api, Call, CallResult, Message, Reply } from "./api.ts";
import { chat } from "./chat.ts";
import { gemini } from "./gemini.ts";
import { responses } from "./responses.ts";
import { readStream } from "./stream.ts";
import { problemWith } from "./validate.ts";

const APIS: Record<string, Api> = { chat, responses, anthropic, gemini };

async function complete(job: Job, agent: Agent): Promise<Reply<unknown>> {
  const api = APIS[job.api];
  if (!api) throw new Error(`The loop does not speak the API ${job.api}.`);
  const { url, headers, body } = api.request(job, agent);
  // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 can collect it before it fires.
  const timeout = new AbortController();
  const expire = () => timeout.abort(new DOMException("The request timed out.", "TimeoutError"));
  setTimeout(expire, job.timeoutMs).unref();
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.any([job.signal(), timeout.signal]),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  return api.read(await (job.stream ? api.join(readStream(response)) : response.json()));
}

async function callTool(tools: Tool[], call: Call): Promise<CallResult> {
  try {
    const tool = tools.find((each) => each.name === call.name);
    if (!tool) throw new Error(`unknown tool. Use one of: ${tools.map((t) => t.name).join(", ")}`);
    const args: unknown = JSON.parse(call.arguments);
    const problem = problemWith(tool.parameters, args);
    if (problem) throw new Error(problem);
    const result = await tool.call(args);
    if (result instanceof ImageResult) {
      const { mediaType, base64, dataUrl } = result;
      return { call, content: "The image follows.", image: { mediaType, base64, dataUrl } };
    }
    return { call, content: typeof result === "string" ? result : JSON.stringify(result ?? null) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { call, content: `Error in ${call.name}: ${message}`, failed: true };
  }
}

async function answerOpenCalls({ messages, tools }: Agent): Promise<void> {
  const last = messages.at(-1);
  if (last?.role !== "assistant") return;
  for (const call of last.calls.slice(last.results.length)) {
    last.results.push(await callTool(tools, call));
  }
}

/** Answers any open calls, asks the model, and goes round until it stops calling tools. */
export async function loop(job: Job, agent: Agent): Promise<Result> {
  const usage = { promptTokens: 0, completionTokens: 0 };
  for (let step = 0; step < (job.maxCalls ?? Infinity); step++) {
    await answerOpenCalls(agent);
    const { turn, text, calls, paused, ...tokens } = await complete(job, agent);
    usage.promptTokens += tokens.promptTokens ?? NaN;
    usage.completionTokens += tokens.completionTokens ?? NaN;
    agent.messages.push({ role: "assistant", turn, calls, results: [] });
    agent.onChange?.();
    if (calls.length === 0 && !paused) return { output: text, usage };
  }
  return { output: null, usage, returned: { stopReason: "max-steps" } };
}

export function opening(instructions: string, task: string): Message[] {
  return [
    { role: "system", content: instructions },
    { role: "user", content: task },
  ];
}

export function run(job: Job): Promise<Result> {
  return loop(job, { messages: opening(job.instructions, job.task), tools: job.tools });
}
