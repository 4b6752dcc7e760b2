import { GraphRecursionError } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { AIMessage, createAgent, HumanMessage, tool, type BaseMessage } from "langchain";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export interface State {
  messages: BaseMessage[];
}

export function declare(tools: Tool[]) {
  return tools.map(({ name, description, parameters, call }) =>
    tool((args) => call(args), { name, description, schema: zodSchema(parameters) }),
  );
}

/** What every agent is created with. */
export function optionsOf(job: Job) {
  const model = new ChatOpenAI({
    model: job.model,
    apiKey: job.apiKey,
    configuration: { baseURL: job.baseUrl },
    temperature: job.temperature,
    timeout: job.timeoutMs,
  });
  return { model, systemPrompt: job.instructions, tools: declare(job.tools) };
}

/** The limit counts graph steps: one for the model, one for the tools and one for each hook. */
export function configOf(job: Job, stepsPerCall = 2) {
  return {
    configurable: { thread_id: "1" },
    ...(job.maxCalls && { recursionLimit: job.maxCalls * stepsPerCall }),
  };
}

export function said(message: string): State {
  return { messages: [new HumanMessage(message)] };
}

export function resultOf({ messages }: State): Result {
  // There is no total for a run. Each reply carries its own usage.
  const turn = messages.slice(messages.findLastIndex((each) => HumanMessage.isInstance(each)));
  const replies = turn.filter((each) => AIMessage.isInstance(each));
  const total = (kind: "input_tokens" | "output_tokens") =>
    replies.reduce((sum, reply) => sum + (reply.usage_metadata?.[kind] ?? NaN), 0);
  return {
    output: messages.at(-1)?.text,
    usage: { promptTokens: total("input_tokens"), completionTokens: total("output_tokens") },
  };
}

export async function run(job: Job): Promise<Result> {
  return resultOf(await createAgent(optionsOf(job)).invoke(said(job.task), configOf(job)));
}

export function isExhausted(error: unknown): boolean {
  return error instanceof GraphRecursionError;
}
