import type { WireRequest } from "../format.ts";
import { Refusal } from "../refusal.ts";
import type { MessagesRequest } from "./request-schema.ts";
import { hasBeta, isNewVersion } from "./versions.ts";

const TOOL_NAME = /^[a-zA-Z0-9_-]{1,128}$/;
const LEAST_BUDGET = 1024;

export const forcesTool = ({ tool_choice: choice }: MessagesRequest) =>
  choice?.type === "any" || choice?.type === "tool";

function checkTools({ tools }: MessagesRequest): void {
  const names = new Set<string>();
  tools?.forEach((tool, index) => {
    if (tool.type !== "custom") return;
    if (!TOOL_NAME.test(tool.name)) {
      throw new Refusal(
        `tools.${index}.custom.name: String should match pattern '${TOOL_NAME.source}'`,
      );
    }
    if (names.has(tool.name)) throw new Refusal("tools: Tool names must be unique.");
    names.add(tool.name);
  });
}

function checkThinking(request: MessagesRequest, sent: WireRequest): void {
  const { thinking, max_tokens: most, temperature } = request;
  if (thinking?.type !== "enabled") return;
  const budget = thinking.budget_tokens;
  if (budget == null) throw new Refusal("thinking.enabled.budget_tokens: Field required");
  if (budget < LEAST_BUDGET) {
    throw new Refusal(
      `thinking.enabled.budget_tokens: Input should be greater than or equal to ${LEAST_BUDGET}`,
    );
  }
  // With interleaved thinking, the budget is for a whole turn of several replies.
  if (budget >= most && !hasBeta(sent, "interleaved-thinking")) {
    throw new Refusal("`max_tokens` must be greater than `thinking.budget_tokens`.");
  }
  if ((temperature ?? 1) !== 1) {
    throw new Refusal("`temperature` may only be set to 1 when thinking is enabled.");
  }
  if (forcesTool(request)) {
    throw new Refusal("Thinking may not be enabled when tool_choice forces tool use.");
  }
}

/** What the provider refuses in the parameters beside the messages. */
export function checkSettings(request: MessagesRequest, sent: WireRequest): void {
  for (const name of isNewVersion(sent) ? (["temperature", "top_p", "top_k"] as const) : []) {
    if (request[name] != null) throw new Refusal(`${name}: Extra inputs are not permitted`);
  }
  checkTools(request);
  checkThinking(request, sent);
}
