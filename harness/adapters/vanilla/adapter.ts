import { jsonSchema, type Job, type Result, type Tool } from "wirebench/kit";
import { problemWith } from "./validate.ts";

export interface ToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}
export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
}
interface Completion {
  choices: [{ message: Message }];
  usage: { prompt_tokens: number; completion_tokens: number };
}

export interface Agent {
  messages: Message[];
  tools: Tool[];
  /** Further fields of each request. */
  request?: object;
}

async function complete(job: Job, { messages, tools, request }: Agent): Promise<Completion> {
  const offered = tools.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters: jsonSchema(parameters) },
  }));
  const { model, temperature } = job;
  const body = {
    model,
    temperature,
    messages,
    ...(tools.length > 0 && { tools: offered }),
    ...request,
  };
  const response = await fetch(`${job.baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${job.apiKey}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(job.timeoutMs),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  return (await response.json()) as Completion;
}

async function callTool(
  tools: Tool[],
  { name, arguments: text }: ToolCall["function"],
): Promise<string> {
  try {
    const tool = tools.find((each) => each.name === name);
    if (!tool) throw new Error(`unknown tool. Use one of: ${tools.map((t) => t.name).join(", ")}`);
    const args: unknown = JSON.parse(text);
    const problem = problemWith(tool.parameters, args);
    if (problem) throw new Error(problem);
    return await tool.call(args);
  } catch (error) {
    return `Error in ${name}: ${error instanceof Error ? error.message : String(error)}`;
  }
}

/** Answers any open calls, asks the model, and goes round until it stops calling tools. */
export async function loop(job: Job, agent: Agent): Promise<Result> {
  const usage = { promptTokens: 0, completionTokens: 0 };
  for (let calls = 0; calls < (job.maxCalls ?? Infinity); calls++) {
    for (const call of agent.messages.at(-1)?.tool_calls ?? []) {
      const content = await callTool(agent.tools, call.function);
      agent.messages.push({ role: "tool", tool_call_id: call.id, content });
    }
    const completion = await complete(job, agent);
    usage.promptTokens += completion.usage.prompt_tokens;
    usage.completionTokens += completion.usage.completion_tokens;
    const { content, tool_calls } = completion.choices[0].message;
    agent.messages.push({ role: "assistant", content, tool_calls });
    if (!tool_calls?.length) return { output: content, usage };
  }
  return { output: null, usage, exhausted: true };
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
