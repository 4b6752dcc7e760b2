import { randomUUID } from "node:crypto";
import { join } from "node:path";
import {
  createHooks,
  createWorkflowChain,
  InMemoryStorageAdapter,
  MCPConfiguration,
  Memory,
  ToolDeniedError,
  type Agent,
  type AgentOptions,
  type GenerateTextOptions,
} from "@voltagent/core";
import { LibSQLMemoryAdapter } from "@voltagent/libsql";
import { getToolName, isToolUIPart, Output, type UIMessage } from "ai";
import { buildTeam, type Job, type Result, type Role, type Send } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { z } from "zod";
import { callOptions, createAgent, hardened, invoke, toTool } from "./adapter.ts";
import { read, readStream, streamedText } from "./read.ts";

export async function mcp(job: Job): Promise<Result> {
  const fixes = hardened(job);
  const timeout = job.toolTimeoutMs;
  const servers = job.mcpServers.map((server) => {
    const options =
      server.transport === "http"
        ? { type: "http", url: server.url, timeout }
        : { type: "stdio", command: server.command, args: server.args, timeout };
    return [server.name, fixes?.withTimeout(options) ?? options];
  });
  const config = new MCPConfiguration({ servers: Object.fromEntries(servers) });
  try {
    const tools = await config.getTools();
    return await invoke(job, createAgent(job, { tools: fixes?.adapted(tools) ?? tools }), job.task);
  } finally {
    await job.beforeClose();
    await config.disconnect();
  }
}

export async function structured(job: Job): Promise<Result> {
  const agent = createAgent(job);
  const output = Output.object({ schema: zodSchema(job.output.fields) });
  const options: GenerateTextOptions = { ...callOptions(job), output };
  if (job.stream) {
    const stream = await agent.streamText(job.task, options);
    let latest: unknown = "";
    for await (const partial of stream.partialOutputStream ?? []) latest = partial;
    return readStream(latest, stream);
  }
  const result = await agent.generateText(job.task, options);
  return { ...read(result, hardened(job)), output: result.output };
}

function agentFor(job: Job, role: Role, options?: Partial<AgentOptions>): Agent {
  const { name, description: purpose, instructions } = role;
  const tools = role.tools.map((tool) => toTool(job, tool));
  return createAgent(job, { name, purpose, instructions, tools, ...options });
}

async function runTeam(job: Job, hooks?: AgentOptions["hooks"]): Promise<Result> {
  const lead = buildTeam<Agent>(job, (role, subAgents) =>
    agentFor(job, role, { subAgents, hooks }),
  );
  if (!job.stream) return invoke(job, lead, job.task);
  const stream = await lead.streamText(job.task, callOptions(job));
  await streamedText(stream, hardened(job));
  // A subagent's answer is not among the text chunks.
  return readStream(await stream.text, stream);
}

export function handoff(job: Job): Promise<Result> {
  return runTeam(job, createHooks({ onHandoffComplete: ({ bail }) => bail() }));
}

export function subagent(job: Job): Promise<Result> {
  return runTeam(job);
}

export async function graph(job: Job): Promise<Result> {
  let chain = createWorkflowChain({
    id: randomUUID(),
    name: "pipeline",
    input: z.string(),
    result: z.string(),
  });
  for (const [index, role] of job.roles.entries()) {
    chain = chain.andAgent(
      async ({ data }) => (index === 0 ? data : `${job.task}\n\n${data}`),
      agentFor(job, role),
      { ...callOptions(job), schema: Output.text() },
    );
  }
  const run = await chain.run(job.task);
  return { output: run.result, usage: run.usage, returned: run };
}

const thread = { userId: "user", conversationId: "conversation" };

function waiting(message: UIMessage | undefined) {
  return (message?.parts ?? [])
    .filter(isToolUIPart)
    .filter((part) => part.state === "approval-requested");
}

/** Marks each waiting call with its decision, as addToolApprovalResponse does in a chat UI. */
async function answer(job: Job, message: UIMessage): Promise<UIMessage> {
  const pending = waiting(message);
  const approved = await job.decide(
    pending.map((part) => ({ name: getToolName(part), args: part.input })),
  );
  const parts = message.parts.map((part): UIMessage["parts"][number] => {
    const index = pending.findIndex((each) => each === part);
    const call = pending[index];
    if (!call) return part;
    const approval = { id: call.approval.id, approved: approved[index] === true };
    return { ...call, state: "approval-responded", approval };
  });
  return { ...message, parts };
}

const asksApproval = ({ type }: { type: string }) => type === "tool-approval-request";

/** Gives undefined if the run paused for an approval. */
async function runToPause(job: Job, agent: Agent, input: string | UIMessage[]) {
  const options = { ...callOptions(job), memory: thread };
  if (!job.stream) {
    const result = await agent.generateText(input, options);
    return result.content.some(asksApproval) ? undefined : read(result, hardened(job));
  }
  const stream = await agent.streamText(input, options);
  const text = await streamedText(stream);
  const steps = await Promise.resolve(stream.steps).catch(() => []);
  if (steps.at(-1)?.content.some(asksApproval)) return undefined;
  hardened(job)?.checkAnswer(text, await stream.finishReason);
  return readStream(text, stream);
}

async function runGated(job: Job, memory: Memory): Promise<Result> {
  const agent = createAgent(job, { memory });
  let result = job.resuming ? undefined : await runToPause(job, agent, job.task);
  while (!result) {
    const last = (await memory.getMessages(thread.userId, thread.conversationId)).at(-1);
    if (!last || waiting(last).length === 0) throw new Error("The memory holds no waiting call.");
    result = await runToPause(job, agent, [await answer(job, last)]);
  }
  return result;
}

export function approval(job: Job): Promise<Result> {
  return runGated(job, new Memory({ storage: new InMemoryStorageAdapter() }));
}

function storedMemory(job: Job): Memory {
  const storage = new LibSQLMemoryAdapter({ url: `file:${join(job.stateDir, "memory.db")}` });
  return new Memory({ storage });
}

export function durable(job: Job): Promise<Result> {
  return runGated(job, storedMemory(job));
}

export function guard(job: Job): Promise<Result> {
  const hooks = createHooks({
    async onToolStart({ tool: { name: toolName }, args }) {
      const { allow, reason: message } = await job.policy(toolName, args);
      if (allow) return;
      throw new ToolDeniedError({ toolName, message, code: "TOOL_FORBIDDEN", httpStatus: 403 });
    },
  });
  return invoke(job, createAgent(job, { hooks }), job.task);
}

function chat(job: Job, agent: Agent): Send {
  const { historyWindow: contextLimit } = job.settings;
  const memory = contextLimit ? { ...thread, options: { contextLimit } } : thread;
  return (message) => invoke(job, agent, message, { memory });
}

export function conversation(job: Job): Send {
  return chat(job, createAgent(job));
}

export function stored_conversation(job: Job): Send {
  return chat(job, createAgent(job, { memory: storedMemory(job) }));
}
