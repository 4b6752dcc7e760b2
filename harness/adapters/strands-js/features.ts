import {
  BeforeToolCallEvent,
  Graph,
  InterruptResponseContent,
  McpClient,
  SessionManager,
  type Agent,
  type AgentConfig,
} from "@strands-agents/sdk";
import { LocalFileStorage } from "@strands-agents/sdk/storage";
import { HumanInTheLoop } from "@strands-agents/sdk/vended-interventions/hitl";
import {
  buildTeam,
  whenMcp,
  type Job,
  type PendingCall,
  type Result,
  type Role,
  type Send,
} from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { z } from "zod";
import { createAgent, hardened, invoke, read, toTool, usageOf } from "./adapter.ts";

const mcpStdio = whenMcp(() => import("@modelcontextprotocol/sdk/client/stdio.js"));

export async function mcp(job: Job): Promise<Result> {
  const clients = job.mcpServers.map((server) => {
    const { StdioClientTransport } = mcpStdio();
    const config =
      server.transport === "http"
        ? { url: server.url }
        : { transport: new StdioClientTransport({ command: server.command, args: server.args }) };
    return hardened(job)?.mcpClient(config) ?? new McpClient(config);
  });
  try {
    return read(job, await invoke(job, createAgent(job, { tools: clients }), job.task));
  } finally {
    await job.beforeClose();
    for (const client of clients) await client.disconnect();
  }
}

export async function structured(job: Job): Promise<Result> {
  const agent = createAgent(job, { structuredOutputSchema: zodSchema(job.output.fields) });
  return read(job, await invoke(job, agent, job.task));
}

function agentFor(job: Job, role: Role, delegates: AgentConfig["tools"] = []): Agent {
  const { name, description, instructions } = role;
  const tools = [...role.tools.map((each) => toTool(job, each)), ...delegates];
  return createAgent(job, { id: name, name, description, systemPrompt: instructions, tools });
}

async function runTeam(job: Job, options: { delegate?: boolean }): Promise<Result> {
  const lead = buildTeam<Agent>(job, (role, delegates) => {
    const tools = delegates.map((agent) => agent.asTool(options));
    return agentFor(job, role, tools);
  });
  return read(job, await invoke(job, lead, job.task));
}

export function handoff(job: Job): Promise<Result> {
  return runTeam(job, { delegate: true });
}

export function subagent(job: Job): Promise<Result> {
  return runTeam(job, {});
}

export async function graph(job: Job): Promise<Result> {
  const nodes = job.roles.map((role) => agentFor(job, role));
  const edges = nodes.flatMap(({ id }, index): [string, string][] => {
    const next = nodes[index + 1];
    return next ? [[id, next.id]] : [];
  });
  const result = await new Graph({ nodes, edges }).invoke(job.task);
  const { content, usage } = result;
  return {
    output: content.map((block) => (block.type === "textBlock" ? block.text : "")).join(""),
    usage: usageOf(job, usage),
    returned: result,
  };
}

interface Pause {
  id: string;
  reason?: unknown;
}

function gatedAgent(job: Job, config?: AgentConfig): Agent {
  const allowedTools = job.tools.filter(({ gated }) => !gated).map(({ name }) => name);
  return createAgent(job, { interventions: [new HumanInTheLoop({ allowedTools })], ...config });
}

/** HumanInTheLoop describes the call only as a question for a person. */
function pendingCall({ reason }: Pause): PendingCall {
  const [, name, input] = /^Approve "(.+?)"\?\s+Input: (.*)$/s.exec(String(reason)) ?? [];
  if (!name || !input) throw new Error(`The pause names no call: ${String(reason)}`);
  return { name, args: JSON.parse(input) };
}

async function answer(job: Job, pauses: Pause[]): Promise<InterruptResponseContent[]> {
  const approved = await job.decide(pauses.map(pendingCall));
  return pauses.map(
    ({ id }, index) =>
      new InterruptResponseContent({ interruptId: id, response: approved[index] === true }),
  );
}

async function runGated(job: Job, agent: Agent, pauses: Pause[] = []): Promise<Result> {
  const ending = await invoke(job, agent, pauses.length > 0 ? await answer(job, pauses) : job.task);
  const { interrupts } = ending.result;
  return interrupts?.length ? runGated(job, agent, interrupts) : read(job, ending);
}

export function approval(job: Job): Promise<Result> {
  return runGated(job, gatedAgent(job));
}

const storedPauses = z.object({
  interrupts: z.record(z.string(), z.object({ id: z.string(), reason: z.unknown() })),
});

function session(job: Job): AgentConfig {
  return { sessionManager: new SessionManager({ storage: new LocalFileStorage(job.stateDir) }) };
}

export async function durable(job: Job): Promise<Result> {
  const agent = gatedAgent(job, session(job));
  if (!job.resuming) return runGated(job, agent);
  await agent.initialize();
  const { data } = agent.takeSnapshot({ include: ["interrupts"] });
  return runGated(job, agent, Object.values(storedPauses.parse(data.interrupts).interrupts));
}

export async function guard(job: Job): Promise<Result> {
  const agent = createAgent(job);
  agent.addHook(BeforeToolCallEvent, async (event) => {
    const { allow, reason } = await job.policy(event.toolUse.name, event.toolUse.input);
    if (!allow) event.cancel = reason;
  });
  return read(job, await invoke(job, agent, job.task));
}

function converse(job: Job, agent: Agent): Send {
  return async (message) => read(job, await invoke(job, agent, message));
}

export function conversation(job: Job): Send {
  return converse(job, createAgent(job));
}

export function stored_conversation(job: Job): Send {
  return converse(job, createAgent(job, session(job)));
}
