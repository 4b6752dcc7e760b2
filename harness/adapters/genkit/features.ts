import { agents, toolApproval } from "@genkit-ai/middleware";
import {
  generateMiddleware,
  genkit,
  z,
  type GenerateOptions,
  type MessageData,
  type ToolRequestPart,
} from "genkit";
import {
  FileSessionStore,
  genkit as genkitBeta,
  respondTool,
  restartTool,
  type AgentResponse,
} from "genkit/beta";
import { buildTeam, whenMcp, type Job, type Result, type Send } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { generate, hardened, plugin, settings, usageOf } from "./adapter.ts";

const genkitMcp = whenMcp(() => import("@genkit-ai/mcp"));

export async function mcp(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  const servers = job.mcpServers.map((server) => [
    server.name,
    server.transport === "http"
      ? { url: server.url }
      : { command: server.command, args: server.args },
  ]);
  const options = { name: "host", mcpServers: Object.fromEntries(servers) };
  const host = genkitMcp().createMcpHost<boolean>(hardened(job)?.withMedia(options) ?? options);
  try {
    const tools = await host.getActiveTools(ai);
    return (await generate(job, ai, { ...settings(job, ai), tools, prompt: job.task })).result;
  } finally {
    await job.beforeClose();
    await host.close();
  }
}

export async function structured(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  const output = { schema: zodSchema(job.output.fields) };
  const { response, result } = await generate(job, ai, {
    ...settings(job, ai),
    prompt: job.task,
    output,
  });
  return { ...result, output: response.output };
}

/** An agent's response carries no usage. */
const readAgent = (response: AgentResponse): Result => ({
  output: response.text,
  returned: response,
});

export async function subagent(job: Job): Promise<Result> {
  const ai = genkitBeta({ plugins: [plugin(job)] });
  // There is no total for a run. Each reply carries its own usage.
  const usage = { promptTokens: 0, completionTokens: 0 };
  const addUsage = generateMiddleware({ name: "addUsage" }, () => ({
    async model(request, context, next) {
      const reply = await next(request, context);
      const { promptTokens = NaN, completionTokens = NaN } = usageOf(reply);
      usage.promptTokens += promptTokens;
      usage.completionTokens += completionTokens;
      return reply;
    },
  }));
  const lead = buildTeam<ReturnType<typeof ai.defineAgent>>(job, (role) =>
    ai.defineAgent({
      ...settings(
        job,
        ai,
        [addUsage(), ...(role.delegates.length > 0 ? [agents({ agents: role.delegates })] : [])],
        role,
      ),
      name: role.name,
      description: role.description,
    }),
  );
  return { ...readAgent(await lead.chat().send(job.task, { abortSignal: job.signal() })), usage };
}

export async function graph(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  const steps = job.roles.map((role) => ({
    name: role.name,
    options: settings(job, ai, [], role),
  }));
  const flow = ai.defineFlow({ name: "pipeline", inputSchema: z.string() }, async (task) => {
    let text = "";
    for (const { name, options } of steps) {
      const prompt = text ? `${task}\n\n${text}` : task;
      text = await ai.run(name, async () => (await ai.generate({ ...options, prompt })).text);
    }
    return text;
  });
  return { output: await flow(job.task) };
}

function gate(job: Job) {
  return toolApproval({
    approved: job.tools.filter(({ gated }) => !gated).map(({ name }) => name),
  });
}

async function answer(job: Job, interrupts: ToolRequestPart[]) {
  const calls = interrupts.map(({ toolRequest: { name, input } }) => ({ name, args: input }));
  const approved = await job.decide(calls);
  return {
    restart: interrupts
      .filter((_, index) => approved[index])
      .map((part) => restartTool(part, { toolApproved: true })),
    respond: interrupts
      .filter((_, index) => !approved[index])
      .map((part) => respondTool(part, "The user denied this call.")),
  };
}

export async function approval(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  const { system, ...options } = settings(job, ai, [gate(job)]);
  let turn = await generate(job, ai, { ...options, system, prompt: job.task });
  while (turn.response.finishReason === "interrupted") {
    const { messages, interrupts } = turn.response;
    turn = await generate(job, ai, { ...options, messages, resume: await answer(job, interrupts) });
  }
  return turn.result;
}

/** A loaded chat lists no interrupts of its own: they are marked in its last message. */
function interruptsIn(messages: MessageData[]): ToolRequestPart[] {
  return (messages.at(-1)?.content ?? []).filter(
    (part): part is ToolRequestPart => !!part.toolRequest && !!part.metadata?.interrupt,
  );
}

const session = { sessionId: "session" };

function storedAgent(job: Job, use: GenerateOptions["use"] = []) {
  const ai = genkitBeta({ plugins: [plugin(job)] });
  const store = new FileSessionStore(job.stateDir);
  return ai.defineAgent({ ...settings(job, ai, use), name: "agent", store });
}

export async function durable(job: Job): Promise<Result> {
  const agent = storedAgent(job, [gate(job)]);
  const chat = job.resuming ? await agent.loadChat(session) : agent.chat(session);
  const resume = async () => chat.resume(await answer(job, interruptsIn(chat.messages)));
  let response = await (job.resuming ? resume() : chat.send(job.task));
  while (response.finishReason === "interrupted") response = await resume();
  return readAgent(response);
}

export async function guard(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  const policy = generateMiddleware({ name: "policy" }, () => ({
    async tool(request, context, next) {
      const { name, ref, input } = request.toolRequest;
      const { allow, reason } = await job.policy(name, input);
      return allow ? next(request, context) : { toolResponse: { name, ref, output: reason } };
    },
  }));
  const options = { ...settings(job, ai, [policy()]), prompt: job.task };
  return (await generate(job, ai, options)).result;
}

export function conversation(job: Job): Send {
  const ai = genkit({ plugins: [plugin(job)] });
  const { system, ...options } = settings(job, ai);
  const content = [typeof system === "string" ? { text: system } : system];
  let messages: MessageData[] = [{ role: "system", content }];
  return async (prompt) => {
    const { response, result } = await generate(job, ai, { ...options, messages, prompt });
    messages = response.messages;
    return result;
  };
}

export function stored_conversation(job: Job): Send {
  const chat = storedAgent(job).chat(session);
  return async (message) => readAgent(await chat.send(message, { abortSignal: job.signal() }));
}
