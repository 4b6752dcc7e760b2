import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  buildTeam,
  jsonSchema,
  type Job,
  type Result,
  type Role,
  type Send,
  type Tool,
} from "wirebench/kit";
import { loop, opening } from "./adapter.ts";
import type { Agent, Message } from "./api.ts";
import { problemWith } from "./validate.ts";

export async function structured(job: Job): Promise<Result> {
  const { name, fields } = job.output;
  const schema = { ...jsonSchema(fields), additionalProperties: false };
  const result = await loop(job, {
    messages: opening(job.instructions, job.task),
    tools: job.tools,
    output: { name, schema },
  });
  if (result.returned) return result;
  const output: unknown = JSON.parse(String(result.output));
  const problem = problemWith(fields, output);
  if (problem) throw new Error(`Invalid output: ${problem}`);
  return { ...result, output };
}

export function handoff(job: Job): Promise<Result> {
  const agent: Agent = { messages: opening(job.instructions, job.task), tools: [] };
  const lead = buildTeam<Tool>(job, (role, transfers) => ({
    name: `transfer_to_${role.name}`,
    description: role.description,
    parameters: {},
    gated: false,
    async call() {
      agent.messages[0] = { role: "system", content: role.instructions };
      agent.tools = [...role.tools, ...transfers];
      return `Transferred to ${role.name}.`;
    },
  }));
  return lead.call({}).then(() => loop(job, agent));
}

export function subagent(job: Job): Promise<Result> {
  type Member = { role: Role; run: (task: string) => Promise<Result> };
  const asTool = ({ role, run }: Member): Tool => ({
    name: role.name,
    description: role.description,
    parameters: { task: { type: "string", description: "What to do." } },
    gated: false,
    call: async (args) => String((await run((args as { task: string }).task)).output),
  });
  const lead = buildTeam<Member>(job, (role, delegates) => ({
    role,
    run: (task) =>
      loop(job, {
        messages: opening(role.instructions, task),
        tools: [...role.tools, ...delegates.map(asTool)],
      }),
  }));
  return lead.run(job.task);
}

export async function graph(job: Job): Promise<Result> {
  let result: Result | undefined;
  for (const { instructions, tools } of job.roles) {
    const task = result ? `${job.task}\n\n${String(result.output)}` : job.task;
    result = await loop(job, { messages: opening(instructions, task), tools });
  }
  return result ?? { output: null };
}

/** The tools, each behind a check that returns a refusal or nothing. */
function behind(
  job: Job,
  check: (tool: Tool, args: unknown) => Promise<string | undefined>,
): Tool[] {
  return job.tools.map((tool) => ({
    ...tool,
    call: async (args) => (await check(tool, args)) ?? tool.call(args),
  }));
}

function askFirst(job: Job, beforePause?: () => void): Tool[] {
  return behind(job, async ({ name, gated }, args) => {
    if (!gated) return undefined;
    beforePause?.();
    const [approved] = await job.decide([{ name, args }]);
    return approved ? undefined : "The user denied this call.";
  });
}

export function approval(job: Job): Promise<Result> {
  return loop(job, { messages: opening(job.instructions, job.task), tools: askFirst(job) });
}

/** The messages that an earlier process saved, or else the first ones. */
function stored(job: Job, first: Message[]) {
  const file = join(job.stateDir, "messages.json");
  const messages = job.resuming ? (JSON.parse(readFileSync(file, "utf8")) as Message[]) : first;
  return { messages, save: () => writeFileSync(file, JSON.stringify(messages)) };
}

export function durable(job: Job): Promise<Result> {
  const { messages, save } = stored(job, opening(job.instructions, job.task));
  return loop(job, { messages, tools: askFirst(job, save) });
}

export function guard(job: Job): Promise<Result> {
  const tools = behind(job, async ({ name }, args) => {
    const { allow, reason } = await job.policy(name, args);
    return allow ? undefined : reason;
  });
  return loop(job, { messages: opening(job.instructions, job.task), tools });
}

function converse(job: Job, messages: Message[], onChange?: () => void): Send {
  return (content) => {
    messages.push({ role: "user", content });
    return loop(job, { messages, tools: job.tools, onChange });
  };
}

export function conversation(job: Job): Send {
  return converse(job, [{ role: "system", content: job.instructions }]);
}

export function stored_conversation(job: Job): Send {
  const { messages, save } = stored(job, [{ role: "system", content: job.instructions }]);
  return converse(job, messages, save);
}
