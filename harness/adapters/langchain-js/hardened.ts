import { modelRefusalMiddleware, modelRetryMiddleware } from "langchain";

/** For createAgent({ middleware }). */
export function hardenedMiddleware() {
  return [
    // fix: refusals
    modelRefusalMiddleware(),

    // fix: model-retry
    modelRetryMiddleware({ onFailure: "error" }),
  ];
}

/** For agent.graph. */
export function hardenGraph(graph: { stepTimeout?: number }, requestTimeoutMs: number): void {
  // fix: step-timeout
  graph.stepTimeout = 4 * requestTimeoutMs;
}
