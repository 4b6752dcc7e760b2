import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DUMMY_KEY, environmentFor } from "../../harness/subjects/command/environment.ts";
import { Redactor } from "../../harness/subjects/command/redact.ts";
import { OWN_PROCESS } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { seeded } from "../support/property.ts";
import { agent, probe, probeHere } from "./probing.ts";

it("points every provider at the gateway, and replaces its keys", () => {
  const origin = "http://127.0.0.1:1";
  const own = {
    ...{ ANTHROPIC_AUTH_TOKEN: "real-a", GOOGLE_API_KEY: "real-g", LLM_KEY: "real-g" },
    ...{ AZURE_OPENAI_ENDPOINT: "https://real.invalid/", LLM_URL: "https://real.invalid/" },
    ...{ ANTHROPIC_API_URL: "https://real.invalid/v1", GOOGLE_GENAI_USE_VERTEXAI: "1" },
    ...{ OPENAI_PROXY: "http://real.invalid:3128", GOOGLE_MAPS_API_KEY: "for-a-tool" },
  };
  const env = environmentFor(origin, own, [{ OPENROUTER_API_KEY: "real-o", OTHER: "1" }]);
  expect(JSON.stringify(env)).not.toContain("real");
  expect(env).not.toHaveProperty("OTHER");
  expect(env).toMatchObject({
    ...{ ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_URL: `${origin}/v1`, LLM_URL: origin },
    ...{ GOOGLE_GEMINI_BASE_URL: origin, GOOGLE_GENAI_USE_VERTEXAI: "false" },
    ...{ OPENROUTER_API_KEY: DUMMY_KEY, GOOGLE_MAPS_API_KEY: "for-a-tool" },
  });
});

it("leaves no way to a provider that needs no key, or under a name of the user's own", () => {
  const origin = "http://127.0.0.1:1";
  const file = {
    ...{ LLM_API_KEY: `sk-proj-${"real".repeat(6)}`, LLM_URL: "https://api.openai.com/v1" },
    ...{
      VERCEL_OIDC_TOKEN: "real-v",
      OR_API_KEY: "real-o",
      DOCS: "https://api.openai.com.invalid",
    },
  };
  const env = environmentFor(origin, {}, [file]);
  expect(env).not.toHaveProperty("DOCS");
  expect(env).toMatchObject({
    ...{ LLM_API_KEY: DUMMY_KEY, VERCEL_OIDC_TOKEN: DUMMY_KEY, OR_API_KEY: DUMMY_KEY },
    ...{ LLM_URL: `${origin}/v1`, AWS_BEDROCK_RUNTIME_ENDPOINT: origin },
    ...{ AWS_BEDROCK_BASE_URL: `${origin}/v1`, ANTHROPIC_AWS_BASE_URL: origin },
  });
});

it.each([
  "Authorization: Token marker0123",
  "Authorization: Bearer 7|marker0123",
  "Cookie: theme=dark; sid=marker0123",
  "https://marker0123456789ab@git.invalid/app",
  "DB_PASSWORD_PROD=marker",
  "DB_PW=marker",
  "SLACK_WEBHOOK_URL=https://hooks.invalid/T1/marker",
])("hides the secret in %s", (word) => {
  expect(new Redactor(["agent", word], {}).redactAll(word)).not.toContain("marker");
});

it("hides a secret in a command that cannot start", async () => {
  const started = probeHere(["DB_PASSWORD=correcthorse", "agent"], { scenario: ["401"] });
  await expect(started).rejects.toThrow('The command "DB_PASSWORD=<secret>" was not found');
});

it("keeps secrets of every kind out of every output", async () => {
  const env = {
    DB_PASSWORD: "correcthorse",
    DATABASE_URL: "postgres://app:markerurl%21@db.invalid/app",
    ANTHROPIC_AUTH_TOKEN: "marker-anthropic-1",
    STORE: "Server=db;Pwd=markerconn;",
    // The request's own fields and the trace's hold these words too.
    CACHE_PASSWORD: "content",
    QUEUE_PASSWORD: "served",
  };
  const cwd = folderWith({ ".env": "MAIL_PASS=markermail\n" });
  const careless = agent(`
    const e = process.env;
    const all = [process.argv.slice(2), fs.readFileSync(0, "utf8"), fs.readFileSync(".env", "utf8"),
      ${JSON.stringify(Object.keys(env))}.map((name) => e[name]), "markerurl! markerhead",
      "Authorization: Bearer " + "markerfetched"].flat().join(" ");
    const tools = [{ type: "function", function: { name: "login" } }];
    const messages = [{ role: "user", content: all }];
    for (;;) {
      const r = await ask({ messages, tools });
      if (!r.ok) throw new Error(all);
      const { message } = (await r.json()).choices[0];
      console.log(all, JSON.stringify(message));
      if (!message.tool_calls) break;
      messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: all });
    }`);
  const words = ["--password", "markerflag", "--token=markertoken", "-u", "app:markeruser"];
  const summary = join(folderWith(), "summary.md");
  const { run, out, read, seen } = await probe(
    [
      ...["--scenario", "500-after-tool,res-02", "--summary", summary, "--input", "pin=markerpin"],
      ...["--tool", 'login={"password": "markertool"}'],
    ],
    [...careless, ...words, "-H", "Authorization: Bearer markerhead"],
    { ...OWN_PROCESS, env, cwd },
  );
  expect(seen).toMatchObject({ "500-after-tool": "warn raised", "res-02": "pass answered" });

  const shown = await inProcess(["show", "probe", "500-after-tool", "--results", out]);
  expect(shown.stdout).toContain("<secret>");
  const files = readdirSync(out, { recursive: true, encoding: "utf8" });
  const texts = files.filter((name) => statSync(join(out, name)).isFile()).map(read);
  const marker = /correcthorse|marker(url|-anth|conn|mail|fetched|flag|token|user|pin|tool|head)/;
  for (const text of [...texts, read(summary), run.stdout, run.stderr]) {
    expect(marker.exec(text)?.[0]).toBeUndefined();
  }
});

it("hides any password, as it is and inside JSON", () => {
  const password = fc.string({ unit: "grapheme-ascii" }).map((text) => `Zq${text}7x`);
  const property = fc.property(password, (DB_PASSWORD) => {
    const redactor = new Redactor([], { DB_PASSWORD });
    const text = `is ${DB_PASSWORD} in ${JSON.stringify(DB_PASSWORD)}`;
    expect(redactor.redactAll(text)).toBe('is <secret> in "<secret>"');
  });
  fc.assert(property, seeded());
});

it("leaves alone the settings that only sound like secrets", () => {
  const env = { MAX_TOKENS: "4096", TOKENIZERS_PARALLELISM: "false", USE_AUTH: "true" };
  const redactor = new Redactor(["agent", "--sort-key", "name", "--api-key", "{api_key}"], env);
  const text = "4096 false true name {api_key}";
  expect(redactor.redactAll(text)).toBe(text);
});
