import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  modelMessageSchema,
  Output,
  tool,
  ToolLoopAgent,
  type ModelMessage,
  type StepResult,
  type ToolSet,
} from "ai";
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
import { ask, hardened, settings } from "./adapter.ts";
import { read, readEither, readStream } from "./read.ts";

const mcpClient = whenMcp(() => import("@ai-sdk/mcp"));
const mcpStdio = whenMcp(() => import("@ai-sdk/mcp/mcp-stdio"));

export async function mcp(job: Job): Promise<Result> {
  const [server] = job.mcpServers;
  if (!server) throw new Error("The job has no MCP server.");
  const client = await mcpClient().createMCPClient({
    transport:
      server.transport === "http"
        ? { type: "http", url: server.url }
        : new (mcpStdio().Experimental_StdioMCPTransport)({
            command: server.command,
            args: server.args,
          }),
  });
  try {
    const fixes = hardened(job);
    // @ai-sdk/mcp has its own copy of the SDK's types, whose symbols differ.
    const listed = (await (fixes?.listMcpTools(client) ?? client.tools())) as unknown as ToolSet;
    const tools = fixes?.adapted(listed) ?? listed;
    return await ask(job, new ToolLoopAgent({ ...settings(job), tools }));
  } finally {
    await job.beforeClose();
    await client.close();
  }
}

export async function structured(job: Job): Promise<Result> {
  const output = Output.object({ name: job.output.name, schema: zodSchema(job.output.fields) });
  const agent = new ToolLoopAgent({ ...settings(job), output });
  if (job.stream) {
    const result = await agent.stream({ prompt: job.task });
    return { ...(await readStream(result, hardened(job))), output: await result.output };
  }
  const result = await agent.generate({ prompt: job.task });
  return { ...read(result, hardened(job)), output: result.output };
}

export function subagent(job: Job): Promise<Result> {
  type Member = { role: Role; agent: ToolLoopAgent<never, ToolSet> };
  const asTool = ({ role, agent }: Member) =>
    tool({
      description: role.description,
      inputSchema: z.object({ task: z.string().describe("What to do.") }),
      execute: async ({ task }, { abortSignal }) =>
        (await agent.generate({ prompt: task, abortSignal })).text,
    });
  const lead = buildTeam<Member>(job, (role, delegates) => {
    const base = settings({ ...job, instructions: role.instructions, tools: role.tools });
    const tools = { ...base.tools };
    for (const delegate of delegates) tools[delegate.role.name] = asTool(delegate);
    return { role, agent: new ToolLoopAgent({ ...base, tools }) };
  });
  return ask(job, lead.agent);
}

interface Pending extends PendingCall {
  approvalId: string;
}

/** The calls that a stored history ends on, which wait for a person. */
function pendingIn(messages: ModelMessage[]): Pending[] {
  const last = messages.findLast(({ role }) => role === "assistant");
  const parts = Array.isArray(last?.content) ? last.content : [];
  const calls = parts.filter((part) => part.type === "tool-call");
  return parts
    .filter((part) => part.type === "tool-approval-request")
    .flatMap(({ approvalId, toolCallId }) => {
      const call = calls.find((each) => each.toolCallId === toolCallId);
      return call ? [{ approvalId, name: call.toolName, args: call.input }] : [];
    });
}

async function runGated(job: Job, messages: ModelMessage[], atPause?: () => void): Promise<Result> {
  const gated = job.tools.filter((each) => each.gated);
  const toolApproval = Object.fromEntries(
    gated.map(({ name }) => [name, "user-approval" as const]),
  );
  const agent = new ToolLoopAgent({ ...settings(job), toolApproval });
  let pending = pendingIn(messages);
  for (;;) {
    if (pending.length > 0) {
      const decisions = await job.decide(pending.map(({ name, args }) => ({ name, args })));
      const content = pending.map(({ approvalId }, index) => ({
        type: "tool-approval-response" as const,
        approvalId,
        approved: decisions[index] === true,
      }));
      messages.push({ role: "tool", content });
    }
    const result = await (job.stream ? agent.stream({ messages }) : agent.generate({ messages }));
    // The quickstart's text loop does not raise what a stream's promises reject with.
    const stoppedBy = await Promise.resolve(result.stoppedBy).catch(() => undefined);
    if (stoppedBy !== "approval") return readEither(result, hardened(job));
    messages.push(...(await result.responseMessages));
    atPause?.();
    pending = (await result.content)
      .filter((part) => part.type === "tool-approval-request")
      .map(({ approvalId, toolCall }) => ({
        approvalId,
        name: toolCall.toolName,
        args: toolCall.input,
      }));
  }
}

export function approval(job: Job): Promise<Result> {
  return runGated(job, [{ role: "user", content: job.task }]);
}

function load(file: string): ModelMessage[] {
  return z.array(modelMessageSchema).parse(JSON.parse(readFileSync(file, "utf8")));
}

export function durable(job: Job): Promise<Result> {
  const file = join(job.stateDir, "messages.json");
  const messages: ModelMessage[] = job.resuming
    ? load(file)
    : [{ role: "user", content: job.task }];
  return runGated(job, messages, () => writeFileSync(file, JSON.stringify(messages)));
}

export function guard(job: Job): Promise<Result> {
  const agent = new ToolLoopAgent({
    ...settings(job),
    async toolApproval({ toolCall }) {
      const { allow, reason } = await job.policy(toolCall.toolName, toolCall.input);
      return allow ? undefined : { type: "denied", reason };
    },
  });
  return ask(job, agent);
}

function chat(job: Job, messages: ModelMessage[], afterRun?: () => void): Send {
  const agent = new ToolLoopAgent(settings(job));
  const run = async (onStepEnd?: (step: StepResult<ToolSet>) => void) => {
    const call = { messages, abortSignal: job.signal(), onStepEnd };
    const result = job.stream ? await agent.stream(call) : await agent.generate(call);
    const got = await readEither(result, hardened(job));
    messages.push(...(await result.responseMessages));
    afterRun?.();
    return got;
  };
  return (content) => {
    messages.push({ role: "user", content });
    return hardened(job)?.keepingSteps(messages, run) ?? run();
  };
}

export function conversation(job: Job): Send {
  return chat(job, []);
}

export function stored_conversation(job: Job): Send {
  const file = join(job.stateDir, "messages.json");
  const messages = existsSync(file) ? load(file) : [];
  return chat(job, messages, () => writeFileSync(file, JSON.stringify(messages)));
}
