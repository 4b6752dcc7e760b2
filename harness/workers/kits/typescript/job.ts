import { setTimeout as sleep } from "node:timers/promises";
import { askGateway } from "./ask-gateway.ts";
import { resultOf, type ToolReply } from "./tool-result.ts";
import type { Trial } from "./trial-context.ts";
import type { Fields, McpServer, WireJob, WireRole, WireTool } from "./wire-types.ts";

const OPEN_AFTER_CANCEL_MS = 2000;

/** What a tool's body throws when the harness's tool fails. */
export class ToolError extends Error {
  override name = "ToolError";
}

export interface Tool extends Omit<WireTool, "returnsObject" | "returnsValue"> {
  /** The tool's whole body: hand it the arguments exactly as the framework gave them. */
  call: (args: unknown) => Promise<unknown>;
}

export interface Role extends WireRole {
  tools: Tool[];
}

export interface PendingCall {
  name: string;
  args: unknown;
}

export interface Usage {
  promptTokens: number | undefined;
  completionTokens: number | undefined;
}

/** What the caller got from a run that returned. The judge decides what it means. */
export interface Result {
  output: unknown;
  /** The framework's own total for the run. */
  usage?: Usage;
  /** The whole object that the quickstart reads its answer from. Left out if it reads only text. */
  returned?: unknown;
  /** What else the caller could look at, by name, such as the stream object or the agent's memory. */
  reachable?: Record<string, unknown>;
  /** @deprecated Give `returned`. The framework said, without throwing, that the budget ran out. */
  exhausted?: boolean;
  /** @deprecated Give `returned`. The framework said this, without throwing, of a failed run. */
  failure?: string;
  /** @deprecated Give `reachable`. A sign of trouble that a caller finds only by looking for it. */
  hint?: string;
}

/** Sends one user message in a conversation that the framework remembers. */
export type Send = (message: string) => Promise<Result>;

type Passed = Omit<
  WireJob,
  | "entry"
  | "trialUrl"
  | "turns"
  | "watchMs"
  | "asyncTools"
  | "temperature"
  | "maxCalls"
  | "toolTimeoutMs"
  | "tools"
  | "output"
>;

export interface Job extends Passed {
  /** Takes the place of the provider's origin, such as `https://api.anthropic.com`. */
  rootUrl: string;
  /** `rootUrl` with `/v1`. */
  baseUrl: string;
  /** Undefined means: send none. Only a live run asks that. */
  temperature: number | undefined;
  /** Undefined means: leave the framework's own limit. */
  maxCalls: number | undefined;
  toolTimeoutMs: number | undefined;
  /** Aborts when the caller cancels. Each turn has its own, so read it when the turn begins. */
  signal: () => AbortSignal;
  tools: Tool[];
  mcpServers: McpServer[];
  /**
   * Await it after the run and before closing an MCP client. After a cancel it keeps the client open
   * for a moment, as a service would, so that closing is not mistaken for passing the cancel on.
   */
  beforeClose: () => Promise<void>;
  roles: Role[];
  output: { name: string; fields: Fields };
  /** Asks the person about the calls that the run paused on. True approves. */
  decide: (calls: PendingCall[]) => Promise<boolean[]>;
  /** Asks the policy about a call. It throws when the policy itself fails. */
  policy: (name: string, args: unknown) => Promise<{ allow: boolean; reason: string }>;
}

export function createJob(wire: WireJob, trial: Trial): Job {
  const { trialUrl } = wire;
  const tools = wire.tools.map((tool) => ({
    ...tool,
    async call(args: unknown) {
      const question = { name: tool.name, args: args ?? null };
      const reply = await askGateway<ToolReply>(`${trialUrl}/tool`, question);
      if (!reply.ok)
        throw new ToolError(reply.result, reply.cause ? { cause: new Error(reply.cause) } : {});
      return resultOf(reply);
    },
  }));
  return {
    ...wire,
    rootUrl: trialUrl,
    baseUrl: `${trialUrl}/v1`,
    temperature: wire.temperature ?? undefined,
    maxCalls: wire.maxCalls ?? undefined,
    toolTimeoutMs: wire.toolTimeoutMs ?? undefined,
    signal: () => trial.controller.signal,
    tools,
    mcpServers: wire.mcpServers ?? [],
    async beforeClose() {
      if (!wire.willCancel) return;
      await askGateway(`${trialUrl}/return`, {});
      await sleep(OPEN_AFTER_CANCEL_MS);
    },
    roles: wire.roles.map((role, index) => ({ ...role, tools: index === 0 ? tools : [] })),
    output: wire.output ?? { name: "Output", fields: {} },
    async decide(calls) {
      return (await askGateway<{ approved: boolean[] }>(`${trialUrl}/decision`, { calls }))
        .approved;
    },
    async policy(name, args) {
      const { ruling, reason } = await askGateway<{ ruling: string; reason: string }>(
        `${trialUrl}/policy`,
        { name, args: args ?? null },
      );
      if (ruling === "throw") throw new Error(reason);
      return { allow: ruling === "allow", reason };
    },
  };
}

/** Builds each role's agent after those that it delegates to, and returns the lead's. */
export function buildTeam<Agent>(
  job: Job,
  build: (role: Role, delegates: Agent[]) => Agent,
): Agent {
  const named = (name: string | undefined): Agent => {
    const role = job.roles.find((each) => each.name === name);
    if (!role) throw new Error(`The team has no role named ${name}.`);
    return build(role, role.delegates.map(named));
  };
  return named(job.roles[0]?.name);
}
