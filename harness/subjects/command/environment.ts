import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";

export const DUMMY_KEY = "sk-wirebench-probe-dummy-key";

type Environment = NodeJS.ProcessEnv;

/** Variables that clients read their address from, each with the path that its readers expect. */
const ADDRESSES: Record<string, string> = {
  OPENAI_BASE_URL: "/v1",
  OPENAI_API_BASE: "/v1",
  ANTHROPIC_BASE_URL: "",
  ANTHROPIC_API_BASE: "",
  ANTHROPIC_API_URL: "",
  GOOGLE_GEMINI_BASE_URL: "",
  GEMINI_API_BASE: "/v1beta",
  // These clouds sign in with no key that could be replaced, so their addresses are always set.
  GOOGLE_VERTEX_BASE_URL: "",
  VERTEXAI_API_BASE: "",
  ANTHROPIC_VERTEX_BASE_URL: "",
  ANTHROPIC_BEDROCK_BASE_URL: "",
  ANTHROPIC_BEDROCK_MANTLE_BASE_URL: "",
  ANTHROPIC_AWS_BASE_URL: "",
  ANTHROPIC_GOOGLE_CLOUD_BASE_URL: "",
  AWS_ENDPOINT_URL_BEDROCK_RUNTIME: "",
  AWS_BEDROCK_RUNTIME_ENDPOINT: "",
  AWS_BEDROCK_BASE_URL: "/v1",
  BEDROCK_MANTLE_API_BASE: "/v1",
};

/** The official clients do not start without these. */
const NEEDED_KEYS = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"];

/** An agent that falls back to another provider must not spend money there. */
const PROVIDERS = `OPENAI OPENAI_LIKE AZURE AZURE_OPENAI AZURE_AI ANTHROPIC ANTHROPIC_AWS
  ANTHROPIC_FOUNDRY ANTHROPIC_BEDROCK_MANTLE CLAUDE_CODE GEMINI GOOGLE GOOGLE_GENAI
  GOOGLE_GENERATIVE_AI VERTEX AWS_BEDROCK LITELLM LITELLM_PROXY AI_GATEWAY OPENROUTER GROQ MISTRAL
  DEEPSEEK TOGETHER TOGETHER_AI TOGETHERAI FIREWORKS FIREWORKS_AI COHERE CO XAI CEREBRAS PERPLEXITY
  PERPLEXITYAI DEEPINFRA MOONSHOT MOONSHOTAI DASHSCOPE ALIBABA ZAI MINIMAX SAMBANOVA NEBIUS
  NVIDIA_NIM OLLAMA CODESTRAL FIREWORKSAI OR PALM GOOGLE_VERTEX BEDROCK_MANTLE VERCEL_AI_GATEWAY
  PYDANTIC_AI_GATEWAY PAIG`.replace(/\s+/g, "|");
const OTHER_KEYS = "OPENAI_KEY|AWS_BEARER_TOKEN_BEDROCK|VERCEL_OIDC_TOKEN";
const KEY_NAME = new RegExp(
  `^((${PROVIDERS})_(API_KEY|ADMIN_KEY|(AUTH|AD|OAUTH|IDENTITY)_TOKEN)|(TOGETHER|FIREWORKS)_AI_TOKEN|${OTHER_KEYS})$`,
);
const ADDRESS_NAME = new RegExp(`^(${PROVIDERS})_(BASE_URL|API_BASE|API_URL|ENDPOINT)$`);
/** A program may read these under any name, such as LLM_API_KEY, so they are known by their value. */
const KEY_VALUE = /^(sk-(proj|svcacct|admin|ant|or)-|gsk_|xai-)[\w-]{20,}$/;
const ADDRESS_VALUE =
  /^https:\/\/(api\.openai\.com|api\.anthropic\.com|generativelanguage\.googleapis\.com)(?=\/|$)/;
const CLOUD_SWITCH =
  /^(GOOGLE_GENAI_USE_(VERTEXAI|ENTERPRISE)|CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY))$/;
/** LangChain uses these proxies even for an address that is in NO_PROXY. */
const OWN_PROXY = /^(OPENAI|ANTHROPIC)_PROXY$/;
const ACCOUNT_NAME = /^OPENAI_(ORG_ID|ORGANIZATION|PROJECT|PROJECT_ID)$/;

const SETTINGS = {
  NO_COLOR: "1",
  // Or what a program printed is lost when it is stopped.
  PYTHONUNBUFFERED: "1",
  // Made-up failures do not belong in the user's tracing service, nor in a vendor's statistics.
  DO_NOT_TRACK: "1",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  CREWAI_DISABLE_TELEMETRY: "true",
  CREWAI_TRACING_ENABLED: "false",
  MASTRA_TELEMETRY_DISABLED: "1",
  HF_HUB_DISABLE_TELEMETRY: "1",
};

export const isAddressName = (name: string) =>
  Object.hasOwn(ADDRESSES, name) || ADDRESS_NAME.test(name);

/** The settings that a program in this folder may load by itself. */
export function readDotEnvs(): Environment[] {
  return [".env", ".env.local"].map((file) => {
    try {
      return parseEnv(readFileSync(file, "utf8").replace(/^\ufeff/, ""));
    } catch {
      return {};
    }
  });
}

/** What takes the place of a provider's setting. Undefined for any other variable. */
function replacementFor(name: string, value: string, origin: string): string | undefined {
  if (KEY_NAME.test(name) || KEY_VALUE.test(value)) return DUMMY_KEY;
  if (CLOUD_SWITCH.test(name)) return "false";
  if (OWN_PROXY.test(name)) return "";
  if (!isAddressName(name)) {
    return ADDRESS_VALUE.test(value) ? value.replace(ADDRESS_VALUE, origin) : undefined;
  }
  // Clients differ on whether the version belongs in the address, and the user's own value tells.
  const version = name.startsWith("OPENAI_") ? null : /\/v1(beta)?(?=\/?$)/.exec(value);
  return origin + (version?.[0] ?? ADDRESSES[name] ?? (name.startsWith("AZURE_") ? "" : "/v1"));
}

/** The user's environment, with each provider replaced under every name that holds its key or address. */
export function environmentFor(
  origin: string,
  own: Environment = process.env,
  files: Environment[] = readDotEnvs(),
): Environment {
  // A loader of .env leaves alone what is set already, so its keys are replaced from here too.
  const settings = [...files, own].flatMap((each) =>
    Object.entries(each).flatMap(([name, value]) => (value ? [{ name, value }] : [])),
  );
  const originals = (isKind: (name: string) => boolean, value: string) =>
    settings.find((each) => each.value === value && isKind(each.name));
  const replaced = settings.flatMap(({ name, value }): [string, string][] => {
    const copyOfKey = /key|token/i.test(name) && originals((each) => KEY_NAME.test(each), value);
    const copied = copyOfKey || originals(isAddressName, value);
    const replacement =
      replacementFor(name, value, origin) ?? (copied && replacementFor(copied.name, value, origin));
    return replacement === undefined ? [] : [[name, replacement]];
  });
  const direct = [own.no_proxy, own.NO_PROXY, "127.0.0.1"].filter(Boolean);
  const noProxy = direct.includes("*") ? "*" : direct.join(",");
  return Object.fromEntries([
    ...Object.entries(own).filter(([name]) => !ACCOUNT_NAME.test(name)),
    ...Object.entries(ADDRESSES).map(([name, path]) => [name, origin + path] as const),
    ...NEEDED_KEYS.map((name) => [name, DUMMY_KEY] as const),
    ...replaced,
    ...Object.entries({ ...SETTINGS, NO_PROXY: noProxy, no_proxy: noProxy }),
  ]);
}
