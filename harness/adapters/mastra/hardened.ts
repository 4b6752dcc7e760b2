import { randomUUID } from "node:crypto";
import type { OutputProcessor, ProcessInputStepArgs } from "@mastra/core/processors";
import type { FullOutput, MastraModelOutput } from "@mastra/core/stream";
import type { z } from "zod";

// fix: full-stream
export async function textOrThrow<Output>(stream: MastraModelOutput<Output>) {
  let text = "";
  for await (const chunk of stream.fullStream) {
    // A step that is retried sends its text again from the start.
    if (chunk.type === "step-start") text = "";
    if (chunk.type === "text-delta") text += chunk.payload.text;
  }
  if (stream.error) throw stream.error;
  return text;
}

// fix: check-answer
export function checkAnswer({ steps, tripwire, finishReason = "none" }: FullOutput<unknown>) {
  if (tripwire) throw new Error(tripwire.reason);
  const text = steps.at(-1)?.text ?? "";
  if (text && !["length", "content-filter"].includes(finishReason)) return;
  throw new Error(`No whole answer (finish reason ${finishReason}): ${text}`);
}

// fix: check-finish
// Add this to the agent's outputProcessors. It ends the run with a tripwire.
export const checkFinish: OutputProcessor = {
  id: "check-finish",
  async processOutputStream({ part, abort }) {
    if (part.type !== "step-finish") return part;
    const { reason, rawReason = "none" } = part.payload.stepResult;
    const unknown = !reason || String(reason) === "other";
    if (unknown && ["none", "error"].includes(rawReason))
      abort(`Unfinished reply (reason ${rawReason})`);
    return part;
  },
};

// fix: drop-commentary
export const dropCommentary: OutputProcessor = {
  id: "drop-commentary",
  async processOutputStream({ part, state }) {
    if (part.type === "text-start") state.phase = part.payload.providerMetadata?.openai?.phase;
    return part.type === "text-delta" && state.phase === "commentary" ? null : part;
  },
};

// fix: provider-name
// Use this as the providerId of a model that has a url.
export const providerFor = (model: string) => (model.startsWith("gemini") ? "google" : "openai");

// fix: one-retry-layer
// Add this to an agent that sets maxRetries.
export const ownRetries = { errorProcessorDefaults: false };

// fix: repair-calls
export const repairCalls = (tools: { name: string; parameters: object }[]): OutputProcessor => ({
  id: "repair-calls",
  async processOutputStream({ part, state }) {
    // These chunks carry the server's id, and Mastra would build a second call from them.
    if (/^tool-call-(delta|input-streaming)/.test(part.type)) return null;
    if (part.type !== "tool-call") return part;
    const call = { ...part.payload };
    if (!call.toolCallId || state[call.toolCallId]) call.toolCallId = randomUUID();
    state[call.toolCallId] = true;
    const tool = tools.find(({ name }) => name === call.toolName);
    if (tool && Object.keys(tool.parameters).length === 0) call.args ??= {};
    return { ...part, payload: call };
  },
});

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();

// fix: release-tool-choice
export const prepareStep = ({ stepNumber }: ProcessInputStepArgs) =>
  stepNumber > 0 ? { toolChoice: "auto" as const } : undefined;
