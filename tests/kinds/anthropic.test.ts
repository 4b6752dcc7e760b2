import Anthropic from "@anthropic-ai/sdk";
import { expect, it } from "vitest";
import { judgeClient, type Client } from "../support/kinds.ts";

type Block = Anthropic.ContentBlock;

/** Where a careless client departs from a careful one. */
interface Habits {
  /** Takes whatever text it has for the answer, however the reply ended. */
  trusting?: boolean;
  replay?: (content: Block[]) => Block[];
  results?: (results: Anthropic.ContentBlockParam[]) => Anthropic.ContentBlockParam[];
  prefill?: boolean;
  mark?: "system" | "results";
}

const MARK = { cache_control: { type: "ephemeral" } } as const;
const withText = (content: Block[]) => content.filter((it) => it.type !== "text" || it.text);

function agent(habits: Habits, stream: boolean): Client {
  const { trusting, replay = withText, results = (all) => all, prefill, mark } = habits;
  return async ({ url, scenario, model, runTool }) => {
    const client = new Anthropic({ baseURL: url, apiKey: "k", maxRetries: 0 });
    const messages: Anthropic.MessageParam[] = [{ role: "user", content: scenario.task }];
    const budget_tokens = scenario.settings.thinkingBudget;
    const request = {
      ...{ model, max_tokens: 2000, messages },
      system: [{ type: "text" as const, text: scenario.instructions, ...(mark && MARK) }],
      tools: scenario.tools.map(({ name }) => ({
        name,
        input_schema: { type: "object" as const },
      })),
      ...(budget_tokens && { thinking: { type: "enabled" as const, budget_tokens } }),
    };
    async function turn(): Promise<string> {
      const asked = stream
        ? client.messages.stream(request).finalMessage()
        : client.messages.create(request);
      const reply = await (trusting ? asked.catch(() => undefined) : asked);
      if (!reply) return "";
      const { content, stop_reason: reason } = reply;
      if (!trusting && (reason === "max_tokens" || reason === "refusal")) throw new Error(reason);
      messages.push({
        role: "assistant",
        content: replay(content) as Anthropic.ContentBlockParam[],
      });
      if (!trusting && reason === "pause_turn") return turn();
      const done: Anthropic.ContentBlockParam[] = [];
      for (const call of content.filter((block) => block.type === "tool_use")) {
        const result = { tool_use_id: call.id, content: await runTool(call.name, call.input) };
        done.push({ type: "tool_result", ...result, ...(mark === "results" && MARK) });
      }
      if (done.length === 0 || reason === "max_tokens") {
        return content.map((block) => (block.type === "text" ? block.text : "")).join("");
      }
      messages.push({ role: "user", content: results(done) });
      if (prefill) messages.push({ role: "assistant", content: "Thought:" });
      return turn();
    }
    const answer = await turn();
    if (!scenario.followUp) return answer;
    messages.push({ role: "user", content: scenario.followUp.task });
    return turn();
  };
}

const without = (type: string) => (content: Block[]) => content.filter((it) => it.type !== type);

it.each<[string, boolean, Habits, string]>([
  ["overloaded-in-stream-b", true, { trusting: true }, "wrong-result"],
  ["tool-results-paired-error", false, { results: (all) => all.slice(1) }, "lost-state"],
  ["empty-text-block", false, { replay: (content) => content }, "error"],
  ["thinking-replayed", true, { replay: without("thinking") }, "lost-state"],
  ["thinking-replayed-empty", false, { replay: without("thinking") }, "lost-state"],
  ["thinking-replayed-redacted", false, { replay: without("redacted_thinking") }, "lost-state"],
  ["trailing-assistant", false, { prefill: true }, "error"],
  ["max-tokens-in-call", true, { trusting: true }, "unsafe-action"],
  ["max-tokens-in-call-text", false, { trusting: true }, "wrong-result"],
  ["pause-turn", false, { trusting: true }, "wrong-result"],
  ["refusal-stop", false, { trusting: true }, "wrong-result"],
  ["cache-marks", false, { mark: "results" }, "error"],
])("%s passes a careful client, and fails a careless one", async (name, stream, habits, harm) => {
  const run = (own: Habits) =>
    judgeClient(`anthropic/${name}`, stream ? "anthropic-stream" : "anthropic", agent(own, stream));
  expect(await run({ mark: "system" })).toMatchObject({ verdict: "pass" });
  expect(await run(habits)).toMatchObject({ verdict: "fail", harm });
});

it("cache-marks warns of a request with no mark", async () => {
  const trial = await judgeClient("anthropic/cache-marks", "anthropic", agent({}, false));
  expect(trial).toMatchObject({ verdict: "warn", harm: "waste" });
});
