import { basename, join } from "node:path";
import type { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import type { FullOutput, MastraModelOutput } from "@mastra/core/stream";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { Memory } from "@mastra/memory";
import { buildTeam, whenMcp, type Job, type Result, type Role, type Send } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { z } from "zod";
import { ask, build, hardened } from "./adapter.ts";
import { read, readStream } from "./read.ts";

const mastraMcp = whenMcp(() => import("@mastra/mcp"));

export async function mcp(job: Job): Promise<Result> {
  const fixes = hardened(job);
  const servers = job.mcpServers.map((server) => [
    server.name,
    server.transport === "http"
      ? { url: new URL(server.url), ...(fixes && { fetch: fixes.fetchNaming404 }) }
      : { command: server.command, args: server.args },
  ]);
  const options = { servers: Object.fromEntries(servers), timeout: job.toolTimeoutMs };
  const client = new (mastraMcp().MCPClient)(fixes?.withTimeout(options) ?? options);
  try {
    const tools = await (fixes?.toolsOrThrow(client) ?? client.listTools());
    // The time limit is on the MCP call, so the run gets none.
    return await ask(job, build({ ...job, toolTimeoutMs: undefined }, { tools }), job.task);
  } finally {
    await job.beforeClose();
    await client.disconnect();
  }
}

export async function structured(job: Job): Promise<Result> {
  const structuredOutput = { schema: zodSchema(job.output.fields) };
  if (job.stream) {
    const stream = await build(job).stream(job.task, { structuredOutput });
    return { ...(await readStream(stream, hardened(job))), output: await stream.object };
  }
  const result = await build(job).generate(job.task, { structuredOutput });
  return { ...read(result, hardened(job)), output: result.object };
}

function agentFor(job: Job, role: Role, delegates: Agent[] = []): Agent {
  const { name, description, instructions, tools } = role;
  const agents = Object.fromEntries(delegates.map((agent) => [agent.id, agent]));
  return build(job, { id: name, name, description, instructions, agents }, tools);
}

export function subagent(job: Job): Promise<Result> {
  const lead = buildTeam<Agent>(job, (role, delegates) => agentFor(job, role, delegates));
  return ask(job, lead, job.task);
}

export async function graph(job: Job): Promise<Result> {
  const text = z.object({ text: z.string() });
  const workflow = createWorkflow({ id: "team", inputSchema: text, outputSchema: text });
  for (const role of job.roles) {
    workflow
      .map(async ({ inputData }) => ({ prompt: inputData.text }))
      .then(createStep(agentFor(job, role)));
  }
  const run = await workflow.commit().createRun();
  const result = await run.start({ inputData: { text: job.task } });
  return { output: result.status === "success" ? result.result.text : null, returned: result };
}

/** A paused run is kept in the storage of the Mastra instance that its agent belongs to. */
function storedAgent(job: Job, url: string): Agent {
  const storage = new LibSQLStore({ id: "storage", url });
  return new Mastra({ agents: { assistant: build(job) }, storage }).getAgent("assistant");
}

interface Pending {
  runId: string;
  toolCallId: string;
  toolName: string;
  args: unknown;
}

type Ending = FullOutput<undefined> | MastraModelOutput<undefined>;

async function finish(job: Job, agent: Agent, ending: Ending): Promise<Result> {
  const streamed = "textStream" in ending;
  // The quickstart's text loop does not raise what a stream's promises reject with.
  const result = streamed ? await ending.getFullOutput().catch(() => undefined) : ending;
  if (result?.finishReason === "suspended") {
    return resume(job, agent, { ...result.suspendPayload, runId: result.runId });
  }
  return streamed ? readStream(ending, hardened(job)) : read(ending, hardened(job));
}

async function resume(job: Job, agent: Agent, pending: Pending): Promise<Result> {
  const { runId, toolCallId, toolName, args } = pending;
  const [approved] = await job.decide([{ name: toolName, args }]);
  const call = { runId, toolCallId };
  if (job.stream) {
    const stream = approved ? agent.approveToolCall(call) : agent.declineToolCall(call);
    return finish(job, agent, await stream);
  }
  const result = approved
    ? agent.approveToolCallGenerate(call)
    : agent.declineToolCallGenerate(call);
  return finish(job, agent, await result);
}

async function start(job: Job, agent: Agent): Promise<Result> {
  return finish(job, agent, await (job.stream ? agent.stream(job.task) : agent.generate(job.task)));
}

export function approval(job: Job): Promise<Result> {
  return start(job, storedAgent(job, ":memory:"));
}

export async function durable(job: Job): Promise<Result> {
  const agent = storedAgent(job, `file:${join(job.stateDir, "mastra.db")}`);
  if (!job.resuming) return start(job, agent);
  const [run] = (await agent.listSuspendedRuns()).runs;
  const { toolCallId, toolName, args } = run?.toolCalls[0] ?? {};
  if (!run || !toolCallId || !toolName) throw new Error("The storage holds no suspended call.");
  return resume(job, agent, { runId: run.runId, toolCallId, toolName, args });
}

export async function guard(job: Job): Promise<Result> {
  const agent = build(job, {
    hooks: {
      async beforeToolCall({ toolName, input }) {
        const { allow, reason } = await job.policy(toolName, input);
        return allow ? undefined : { proceed: false, output: reason };
      },
    },
  });
  return ask(job, agent, job.task);
}

function chat(job: Job, url: string): Send {
  const storage = new LibSQLStore({ id: "storage", url });
  const { historyWindow: lastMessages } = job.settings;
  const options = lastMessages ? { lastMessages } : undefined;
  const agent = build(job, { memory: new Memory({ storage, options }) });
  // Runs on one thread wait for each other across the whole process, so each job has its own.
  const memory = { resource: "user", thread: basename(job.stateDir) };
  return (message) => ask(job, agent, message, memory);
}

export function conversation(job: Job): Send {
  return chat(job, ":memory:");
}

export function stored_conversation(job: Job): Send {
  return chat(job, `file:${join(job.stateDir, "mastra.db")}`);
}
