import {
  Agent,
  MaxTurnsExceededError,
  OpenAIChatCompletionsModel,
  run as runAgent,
  tool,
  type AgentOptions,
  type AgentOutputType,
  type RunState,
  type Session,
  type ToolInputGuardrailDefinition,
} from "@openai/agents";
import OpenAI from "openai";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export type AnyAgent = Agent<unknown, AgentOutputType>;
export type State = RunState<unknown, AnyAgent>;

export function createTool(
  { name, description, parameters, call }: Tool,
  options?: { needsApproval?: boolean; inputGuardrails?: ToolInputGuardrailDefinition[] },
) {
  return tool({
    name,
    description,
    parameters: zodSchema(parameters),
    execute: (args) => call(args),
    ...options,
  });
}

export function createAgent(
  job: Job,
  options?: Partial<AgentOptions<unknown, AgentOutputType>>,
): AnyAgent {
  const client = new OpenAI({ baseURL: job.baseUrl, apiKey: job.apiKey });
  return new Agent<unknown, AgentOutputType>({
    name: "Assistant",
    instructions: job.instructions,
    model: new OpenAIChatCompletionsModel(client, job.model),
    modelSettings: { temperature: job.temperature, timeoutMs: job.timeoutMs },
    tools: job.tools.map((each) => createTool(each)),
    ...options,
  });
}

export function invoke(job: Job, agent: AnyAgent, input: string | State, session?: Session) {
  return runAgent(agent, input, { maxTurns: job.maxCalls, session });
}

export function read({ finalOutput, state }: Awaited<ReturnType<typeof invoke>>): Result {
  const { inputTokens, outputTokens } = state.usage;
  return {
    output: finalOutput,
    usage: { promptTokens: inputTokens, completionTokens: outputTokens },
  };
}

export async function run(job: Job): Promise<Result> {
  return read(await invoke(job, createAgent(job), job.task));
}

export function isExhausted(error: unknown): boolean {
  return error instanceof MaxTurnsExceededError;
}
