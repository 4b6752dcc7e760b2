import { inWords } from "../../harness/base/lists.ts";
import { callStyleOf, type Mode } from "../../harness/schema/mode.ts";
import type { ScenarioInfo } from "../../harness/schema/results.ts";
import type { Capability, ContractCheck, Harm, Outcome } from "../../harness/schema/vocabulary.ts";
import type { Verdict } from "../../harness/schema/vocabulary.ts";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export const number = (n: number) => (Math.abs(n) >= 100 ? whole : fine).format(n);
export const count = (n: number, noun: string) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
export const times = (ratio: number) => `${ratio.toFixed(2)}×`;
export const list = inWords;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
/** Text without the backticks that mark its code. */
export const plain = (text: string) => text.replaceAll("`", "");
export const firstSentence = (text: string) =>
  /^.*?[.?!]["”]?(?= [A-Z`"]|$)/.exec(text)?.[0] ?? text;
export const day = (time: string) => time.slice(0, 10);

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 1000 ? 2 : ms < 100_000 ? 1 : 0)} s`;
}

export function bytes(n: number): string {
  if (n < 1000) return `${Math.round(n)} B`;
  const [size, unit] = n < 1e6 ? [n / 1e3, "KB"] : [n / 1e6, "MB"];
  return `${size.toFixed(size < 100 ? 1 : 0)} ${unit}`;
}

/** Writes out control characters, and those that reorder text. */
export function visible(text: string): string {
  return text.replace(
    // eslint-disable-next-line no-control-regex
    /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Keeps both ends of a long text, since an error's point is often its last line. */
export function clip(text: string, most: number): string {
  if (text.length <= most + 80) return text;
  const [head, tail] = [Math.round(most * 0.65), Math.round(most * 0.35)];
  const gap = `[… ${number(text.length - head - tail)} more characters in the raw trace …]`;
  return `${text.slice(0, head)}\n${gap}\n${text.slice(-tail)}`;
}

export const slug = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’`]/g, "")
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^-|-$/g, "");

export const languageName = (language: string) =>
  language === "typescript" ? "TypeScript" : capital(language);

const API_NAMES: Record<string, string> = {
  chat: "Chat Completions",
  responses: "Responses",
  anthropic: "Anthropic",
  gemini: "Gemini",
};
export const apiName = (api: string) => API_NAMES[api] ?? api;

export function modeName(mode: Mode): string {
  const { api, stream } = callStyleOf(mode);
  return apiName(api) + (stream ? ", streamed" : "");
}

const PROVIDER_NAMES: Record<string, string> = {
  openai: "OpenAI",
  compatible: "OpenAI-compatible servers",
};
export const providerName = (provider: string) => PROVIDER_NAMES[provider] ?? capital(provider);

export function setupName(setup: { provider?: string | undefined; profile?: string | undefined }) {
  const provider = setup.provider ? providerName(setup.provider) : "any provider";
  return `${capital(setup.profile ?? "default")} settings, on ${provider}`;
}

/** What a scenario stands for, and for which providers if not all. */
export function situationOf({ situation = "", labels: { providers } }: ScenarioInfo): string {
  return providers ? `${situation} It stands for ${providers}.` : situation;
}

export const GLYPHS: Record<Verdict, string> = { pass: "✓", warn: "!", fail: "✗", info: "i" };

export const OUTCOMES: Record<Outcome, string> = {
  answered: "The right answer",
  raised: "An error that it could catch, or an explicit failure status",
  silent: "Apparent success, with an empty, partial or wrong answer",
  exhausted: "An explicit sign that the call budget ran out",
  hung: "Nothing by the deadline",
  crashed: "A dead process, or an error that escaped its try",
  unsupported: "No run: the framework lacks the feature",
  unavailable: "No run: the framework could not be installed",
};

export const HARMS: Record<Harm, string> = {
  "unsafe-action": "A tool ran twice, on cut or garbled input, or against a denial",
  "wrong-result": "The caller got apparent success, with an empty, partial or wrong answer",
  stuck: "The run hung, looped without a limit, or slept far longer than it was asked to",
  "lost-state": "Finished work was lost, or the conversation cannot go on",
  error: "The run ended in an error that could have been avoided, or that hides its cause",
  waste: "Needless requests or tokens, or a wrong usage figure",
};

export const CAPABILITIES: Record<Capability, string> = {
  structured: "Typed output",
  handoff: "Handoff",
  subagent: "Agent as tool",
  graph: "Graph",
  approval: "Approval",
  durable: "Resume after a crash",
  conversation: "Conversation memory",
  guard: "Before-tool hook",
  stored_conversation: "Stored memory",
  stream: "Streaming",
  responses: "Responses API",
  cancel: "Cancelling",
  tool_timeout: "Tool time limit",
  forced_tool: "Forced tool use",
  tool_calls: "Tool calls",
  async_tools: "Async tools",
  gzip: "Compressed replies",
  structured_stream: "Typed output in a stream",
  retries: "Retry count",
  history_window: "History window",
  fallback_model: "Fallback model",
  thinking: "Extended thinking",
  prompt_caching: "Prompt caching",
  web_search: "Provider's web search",
  image_results: "Images from tools",
  mcp: "MCP",
  mcp_stdio: "MCP over stdio",
  mcp_servers: "Several MCP servers",
  mcp_timeout: "Time limit on an MCP call",
};

export const CHECKS: Record<ContractCheck, string> = {
  "prompt-verbatim":
    "The instructions and task arrive verbatim, with the shared model and temperature",
  "only-declared-tools":
    "Only the declared tools are offered, apart from the framework's control tools",
  "tools-conveyed": "Every tool, parameter and description is conveyed",
  "tool-data-intact": "A tool gets the model's arguments, and the model gets its result unaltered",
  "budget-exact": "A budget of N makes exactly N calls",
  "timeout-honoured":
    "A hang is abandoned at the timeout, and doubling the timeout doubles the wait",
  "no-needless-retry": "A healthy request takes one attempt, and a 400 is never retried",
  "usage-matches": "The usage that the framework reports equals what was served",
};
