import { sum } from "../../base/lists.ts";
import type { Message, Prompt } from "../../prompt/prompt.ts";
import type { Reply } from "../../schema/trace.ts";
import { countText } from "../count-text.ts";
import type { TokenCounter } from "../format.ts";

// Claude's tokenizer is not public. These are fitted to the usage in recorded exchanges with
// Claude Haiku 4.5 and Sonnet 4.5.
const TEXT_RATIO = 1.05;
const SCHEMA_RATIO = 1.35;
const PER_REQUEST = 3;
const PER_MESSAGE = 4;
const PER_CALL = 40;
const PER_RESULT = 14;
const PER_TOOL = 15;
/** The provider adds a system prompt on how to use tools, and a longer one if it forces a call. */
const TOOL_PROMPT = { free: 497, forced: 593 };
const FORMAT_PROMPT = 128;

const textTokens = (text: string) => Math.round(countText(text) * TEXT_RATIO);
const jsonTokens = (json: string) => Math.round(countText(json) * SCHEMA_RATIO);

const callTokens = (calls: Reply["calls"]) =>
  sum(calls.map((call) => PER_CALL + textTokens(call.name) + textTokens(call.arguments)));

function messageTokens({ role, text, calls }: Message): number {
  const framing = { system: 0, user: PER_MESSAGE, assistant: PER_MESSAGE, tool: PER_RESULT }[role];
  return framing + textTokens(text) + callTokens(calls);
}

function schemaTokens({ tools, toolChoice, format }: Prompt): number {
  const output = format?.schema ? FORMAT_PROMPT + jsonTokens(JSON.stringify(format.schema)) : 0;
  if (tools.length === 0) return output;
  const isFree = toolChoice === "auto" || toolChoice === "none";
  const each = tools.map(
    ({ name, description, parameters }) =>
      PER_TOOL +
      textTokens(name) +
      textTokens(description) +
      jsonTokens(JSON.stringify(parameters)),
  );
  return output + TOOL_PROMPT[isFree ? "free" : "forced"] + sum(each);
}

export const anthropicTokens: TokenCounter = {
  messages: (messages) => PER_REQUEST + sum(messages.map(messageTokens)),
  schemas: schemaTokens,
  completion: ({ text, calls }) => PER_MESSAGE + textTokens(text ?? "") + callTokens(calls),
};
