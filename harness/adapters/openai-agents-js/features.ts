import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  defineToolInputGuardrail,
  MCPServerStdio,
  MCPServerStreamableHttp,
  MemorySession,
  RunState,
  ToolGuardrailFunctionOutputFactory as Ruling,
  user,
  type AgentInputItem,
} from "@openai/agents";
import { buildTeam, type Job, type Result, type Role, type Send } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import {
  createAgent,
  createTool,
  hardened,
  invoke,
  read,
  type AnyAgent,
  type State,
} from "./adapter.ts";

export async function mcp(job: Job): Promise<Result> {
  const mcpServers = job.mcpServers.map((server) => {
    const plain = { name: server.name, timeout: job.toolTimeoutMs };
    const options = hardened(job)?.mcpOptions(plain) ?? plain;
    return server.transport === "http"
      ? new MCPServerStreamableHttp({ ...options, url: server.url })
      : new MCPServerStdio({ ...options, command: server.command, args: server.args });
  });
  for (const server of mcpServers) hardened(job)?.renewSessions(server);
  try {
    for (const server of mcpServers) await server.connect();
    return read(await invoke(job, createAgent(job, { mcpServers }), job.task));
  } finally {
    await job.beforeClose();
    for (const server of mcpServers) await server.close();
  }
}

export async function structured(job: Job): Promise<Result> {
  const agent = createAgent(job, { outputType: zodSchema(job.output.fields) });
  return read(await invoke(job, agent, job.task));
}

function describe(job: Job, { name, description, instructions, tools }: Role) {
  return {
    name,
    instructions,
    handoffDescription: description,
    tools: tools.map((each) => createTool(job, each)),
  };
}

export async function handoff(job: Job): Promise<Result> {
  const lead = buildTeam<AnyAgent>(job, (role, handoffs) =>
    createAgent(job, { ...describe(job, role), handoffs }),
  );
  return read(await invoke(job, lead, job.task));
}

export async function subagent(job: Job): Promise<Result> {
  const asTool = (agent: AnyAgent) =>
    agent.asTool({
      toolName: agent.name,
      toolDescription: agent.handoffDescription,
      runOptions: { maxTurns: job.maxCalls },
    });
  const lead = buildTeam<AnyAgent>(job, (role, delegates) => {
    const own = describe(job, role);
    return createAgent(job, { ...own, tools: [...own.tools, ...delegates.map(asTool)] });
  });
  return read(await invoke(job, lead, job.task));
}

function gatedAgent(job: Job): AnyAgent {
  const tools = job.tools.map((each) => createTool(job, each, { needsApproval: each.gated }));
  return createAgent(job, { tools });
}

async function decide(job: Job, state: State): Promise<State> {
  const pending = state.getInterruptions();
  const approved = await job.decide(
    pending.map((call) => ({ name: call.name ?? "", args: JSON.parse(call.arguments ?? "{}") })),
  );
  pending.forEach((call, index) => (approved[index] ? state.approve(call) : state.reject(call)));
  return state;
}

export async function approval(job: Job): Promise<Result> {
  const agent = gatedAgent(job);
  let ending = await invoke(job, agent, job.task);
  while (ending.result.interruptions.length > 0) {
    ending = await invoke(job, agent, await decide(job, ending.result.state));
  }
  return read(ending);
}

export async function durable(job: Job): Promise<Result> {
  const agent = gatedAgent(job);
  const file = join(job.stateDir, "state.json");
  const resume = async () =>
    decide(job, await RunState.fromString(agent, await readFile(file, "utf8")));
  let ending = await invoke(job, agent, job.resuming ? await resume() : job.task);
  while (ending.result.interruptions.length > 0) {
    await writeFile(file, ending.result.state.toString());
    ending = await invoke(job, agent, await resume());
  }
  return read(ending);
}

export async function guard(job: Job): Promise<Result> {
  const policy = defineToolInputGuardrail({
    name: "policy",
    async run({ toolCall }) {
      const { allow, reason } = await job.policy(toolCall.name, JSON.parse(toolCall.arguments));
      return allow ? Ruling.allow() : Ruling.rejectContent(reason);
    },
  });
  const tools = job.tools.map((each) => createTool(job, each, { inputGuardrails: [policy] }));
  return read(await invoke(job, createAgent(job, { tools }), job.task));
}

export function conversation(job: Job): Send {
  const agent = createAgent(job);
  const session = new MemorySession();
  return async (message) => read(await invoke(job, agent, message, session));
}

export function stored_conversation(job: Job): Send {
  const agent = createAgent(job);
  const file = join(job.stateDir, "history.json");
  return async (message) => {
    const history: AgentInputItem[] = existsSync(file)
      ? JSON.parse(await readFile(file, "utf8"))
      : [];
    const ending = await invoke(job, agent, [...history, user(message)]);
    await writeFile(file, JSON.stringify(ending.result.history));
    return read(ending);
  };
}
