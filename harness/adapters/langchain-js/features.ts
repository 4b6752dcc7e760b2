import { join } from "node:path";
import {
  Command,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
  type BaseCheckpointSaver,
} from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createHandoffTool, createSwarm, type CreateSwarmParams } from "@langchain/langgraph-swarm";
import {
  createMiddleware,
  humanInTheLoopMiddleware,
  tool,
  ToolMessage,
  type HITLRequest,
  type StructuredTool,
} from "langchain";
import { buildTeam, whenMcp, type Job, type Result, type Role, type Send } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { z } from "zod";
import {
  buildAgent,
  configure,
  declare,
  hardened,
  invoke,
  resultOf,
  said,
  type State,
} from "./adapter.ts";

const mcpAdapters = whenMcp(() => import("@langchain/mcp-adapters"));

export async function mcp(job: Job): Promise<Result> {
  const servers = job.mcpServers.map((server) => [
    server.name,
    server.transport === "http"
      ? { url: server.url }
      : { command: server.command, args: server.args },
  ]);
  const fixes = hardened(job);
  const options = { servers: Object.fromEntries(servers), defaultToolTimeout: job.toolTimeoutMs };
  const adapter = new (mcpAdapters().MCPAdapter)(fixes?.mcpOptions(options, job.api) ?? options);
  try {
    const tools = await adapter.listTools();
    const agent = buildAgent(job, { tools: fixes?.renamed(tools) ?? tools });
    // The time limit is on the MCP call, so the run gets none.
    return resultOf(await invoke({ ...job, toolTimeoutMs: undefined }, agent, job.task));
  } finally {
    await job.beforeClose();
    await adapter.close();
  }
}

export async function structured(job: Job): Promise<Result> {
  const agent = buildAgent(job, { responseFormat: zodSchema(job.output.fields) });
  const ending = await invoke(job, agent, job.task);
  return { ...resultOf(ending), output: ending.state.structuredResponse };
}

function member(job: Job, role: Role, delegates: StructuredTool[] = []) {
  const tools = [...declare(job, role.tools), ...delegates];
  return buildAgent(job, { name: role.name, systemPrompt: role.instructions, tools });
}

export async function handoff(job: Job): Promise<Result> {
  const agents = job.roles.map((role) => {
    const transfers = job.roles
      .filter(({ name }) => role.delegates.includes(name))
      .map(({ name, description }) => createHandoffTool({ agentName: name, description }));
    // createSwarm is typed for the graphs of the older createReactAgent.
    return member(job, role, transfers).graph as unknown as CreateSwarmParams["agents"][number];
  });
  const swarm = createSwarm({ agents, defaultActiveAgent: job.roles[0]?.name ?? "" }).compile();
  return resultOf(await invoke(job, swarm, job.task));
}

export async function subagent(job: Job): Promise<Result> {
  type Member = { role: Role; agent: ReturnType<typeof member> };
  const asTool = ({ role: { name, description }, agent }: Member) =>
    tool(async ({ query }) => (await agent.invoke(said(query))).messages.at(-1)?.text, {
      name,
      description,
      schema: z.object({ query: z.string() }),
    });
  const lead = buildTeam<Member>(job, (role, delegates) => ({
    role,
    agent: member(job, role, delegates.map(asTool)),
  }));
  return resultOf(await invoke(job, lead.agent, job.task));
}

export async function graph(job: Job): Promise<Result> {
  const pipeline = new StateGraph(MessagesAnnotation)
    .addSequence(Object.fromEntries(job.roles.map((role) => [role.name, member(job, role).graph])))
    .addEdge(START, job.roles[0]?.name ?? "")
    .compile();
  return resultOf(await invoke(job, pipeline, job.task));
}

async function runWithReview(job: Job, checkpointer: BaseCheckpointSaver): Promise<Result> {
  const interruptOn = Object.fromEntries(job.tools.map(({ name, gated }) => [name, gated]));
  const review = humanInTheLoopMiddleware({ interruptOn });
  const agent = buildAgent(job, { middleware: [review], checkpointer });
  const config = configure(job, agent, 3);
  if (!job.resuming) await agent.invoke(said(job.task), config);
  for (;;) {
    const { values, tasks } = await agent.graph.getState(config);
    const request = tasks[0]?.interrupts[0]?.value as HITLRequest | undefined;
    const state = values as State;
    // A callback would miss the replies that an earlier process got.
    if (!request) return resultOf({ state, replies: state.messages });
    const approvals = await job.decide(
      request.actionRequests.map(({ name, args }) => ({ name, args })),
    );
    const decisions = approvals.map((approved) => ({ type: approved ? "approve" : "reject" }));
    await agent.invoke(new Command({ resume: { decisions } }), config);
  }
}

export function approval(job: Job): Promise<Result> {
  return runWithReview(job, new MemorySaver());
}

function database(job: Job): SqliteSaver {
  return SqliteSaver.fromConnString(join(job.stateDir, "checkpoints.sqlite"));
}

export function durable(job: Job): Promise<Result> {
  return runWithReview(job, database(job));
}

export async function guard(job: Job): Promise<Result> {
  const check = createMiddleware({
    name: "Policy",
    async wrapToolCall(request, handler) {
      const { id = "", name, args } = request.toolCall;
      const { allow, reason } = await job.policy(name, args);
      if (allow) return handler(request);
      return new ToolMessage({ content: reason, tool_call_id: id, name, status: "error" });
    },
  });
  const agent = buildAgent(job, { middleware: [check] });
  return resultOf(await invoke(job, agent, job.task));
}

function converse(job: Job, checkpointer: BaseCheckpointSaver): Send {
  const agent = buildAgent(job, { checkpointer });
  return async (message) => resultOf(await invoke(job, agent, message));
}

export function conversation(job: Job): Send {
  return converse(job, new MemorySaver());
}

export function stored_conversation(job: Job): Send {
  return converse(job, database(job));
}
