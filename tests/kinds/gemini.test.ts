import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { jsonSchema } from "../../harness/workers/kits/typescript/json-schema.ts";
import { judgeClient, type Client } from "../support/kinds.ts";

interface Part {
  text?: string;
  thoughtSignature?: string;
  functionCall?: { name: string; args: unknown };
}

/** Each is a way in which a client goes wrong. With none, it does everything right. */
interface Habits {
  signature?: string;
  signsTheRest?: boolean;
  schemaField?: string;
  reversesResults?: boolean;
  /** Takes whatever came as the answer. */
  trusting?: boolean;
  stopsAtStop?: boolean;
  waitMs?: number;
  jsonWithTools?: "raises" | "hides";
}

const client =
  (stream: boolean, habits: Habits): Client =>
  async ({ scenario, model, post, runTool }) => {
    const { schemaField = "parametersJsonSchema", signature, waitMs = 5000 } = habits;
    const functionDeclarations = scenario.tools.map(({ name, parameters }) => {
      return { name, [schemaField]: jsonSchema(parameters) };
    });
    const contents: object[] = [{ role: "user", parts: [{ text: scenario.task }] }];
    const method = stream ? "streamGenerateContent?alt=sse" : "generateContent";
    for (;;) {
      const response = await post(`/v1beta/models/${model}:${method}`, {
        contents,
        tools: [{ functionDeclarations }],
        generationConfig: habits.jsonWithTools && { responseMimeType: "application/json" },
      });
      const body = await response.text();
      if (response.status === 429) {
        await sleep(waitMs);
        continue;
      }
      if (!response.ok && habits.jsonWithTools === "hides") return "";
      if (!response.ok) throw new Error(body);
      const events = stream ? (body.match(/(?<=^data: ).*(?=\r\n)/gm) ?? []) : [body];
      const candidates = events.flatMap((event) => JSON.parse(event).candidates ?? []);
      const parts: Part[] = candidates.flatMap(({ content }) => content.parts ?? []);
      const text = parts.map((part) => part.text ?? "").join("");
      const calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
      if (calls.length === 0 || habits.stopsAtStop) {
        const isWhole = text !== "" && candidates.at(-1).finishReason === "STOP";
        if (!isWhole && !habits.trusting) throw new Error(`The reply is not whole: ${body}`);
        return scenario.output ? JSON.parse(text) : text;
      }
      const results = await Promise.all(
        calls.map(async ({ name, args }) => ({
          functionResponse: { name, response: { output: await runTool(name, args) } },
        })),
      );
      if (signature !== undefined) parts[0]!.thoughtSignature = signature;
      if (habits.signsTheRest) for (const part of parts) part.thoughtSignature ??= "c2tpcA==";
      if (habits.reversesResults) results.reverse();
      contents.push({ role: "model", parts }, { role: "user", parts: results });
    }
  };

const trusting = { trusting: true };

it.concurrent.each<[string, string, Habits, string]>([
  ["thought-signature", "gemini-stream", { signature: "" }, "fail"],
  ["thought-signature", "gemini", { signature: btoa("skip_thought_signature_validator") }, "warn"],
  ["thought-signature", "gemini", { signsTheRest: true }, "info"],
  ["malformed-function-call", "gemini", trusting, "fail"],
  ["response-count", "gemini", { reversesResults: true }, "fail"],
  ["schema-subset", "gemini", { schemaField: "parameters" }, "fail"],
  ["empty-stop-a", "gemini", trusting, "warn"],
  ["empty-stop-b", "gemini-stream", trusting, "warn"],
  ["empty-stop-c", "gemini", trusting, "warn"],
  ["prompt-blocked", "gemini-stream", trusting, "fail"],
  ["retry-info", "gemini", { waitMs: 2600 }, "warn"],
  ["tools-with-json-output", "gemini", { jsonWithTools: "hides" }, "fail"],
  ["tools-with-json-output", "gemini", { jsonWithTools: "raises" }, "pass"],
  ["stop-after-call", "gemini-stream", { stopsAtStop: true, ...trusting }, "fail"],
  ["bare-error-in-stream-a", "gemini-stream", trusting, "fail"],
  ["bare-error-in-stream-b", "gemini-stream", trusting, "fail"],
])(
  "%s in %s passes a good client, and with %j gives %s",
  async (id, mode, habits, verdict) => {
    const trials = await Promise.all(
      [{}, habits].map((each) =>
        judgeClient(`gemini/${id}`, mode, client(mode !== "gemini", each)),
      ),
    );
    expect(trials).toMatchObject([{ verdict: "pass" }, { verdict }]);
  },
  30_000,
);

it("empty-stop fails a client that gives other text as the answer", async () => {
  const invents: Client = (trial) => client(false, trusting)(trial).then(() => "It is done.");
  expect(await judgeClient("gemini/empty-stop-a", "gemini", invents)).toMatchObject({
    verdict: "fail",
  });
});
