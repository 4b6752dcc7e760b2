import type { Agent, AgentConfig, InvokeOptions } from "@strands-agents/sdk";

export const clientConfig = {
  // fix: one-retry-layer
  maxRetries: 4,
};

export const agentConfig = {
  // fix: one-retry-layer
  retryStrategy: null,
} satisfies AgentConfig;

export function invokeOptions(turns: number | undefined): InvokeOptions {
  return {
    // fix: turn-limit
    limits: { turns: turns ?? 25 },
  };
}

export function limitTime(agent: Agent, timeoutMs: number): NodeJS.Timeout {
  // fix: run-deadline
  return setTimeout(() => agent.cancel(), timeoutMs);
}
