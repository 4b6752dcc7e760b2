import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { mcpAddresses } from "../../harness/mcp/address.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { judgeClient, type Client } from "../support/kinds.ts";
import { connectTo } from "../support/mcp.ts";

/** Each names one way in which the loop below can go wrong. */
type Flaw =
  | "none"
  | "resends"
  | "hides-errors"
  | "keeps-session"
  | "drops-reason"
  | "first-page"
  | "lists-forever"
  | "lists-once"
  | "breaks-on-change"
  | "bare-names"
  | "drops-defs"
  | "text-only"
  | "base64"
  | "no-limit"
  | "keeps-cancel"
  | "abandons-call"
  | "leaves-process"
  | "closes-at-once"
  | "never-calls"
  | "loop-running";

/** An agent loop on the official MCP client, done right apart from its flaw. */
function loop(flaw: Flaw): Client {
  return async ({ scenario, url, model, post, cancelled }) => {
    const addresses = mcpAddresses(scenario.mcp!, url);
    const clients = await Promise.all(addresses.map((each) => connectTo(each)));

    async function listAll(server: number) {
      const [seen, found] = [new Set<unknown>(), []];
      let cursor: string | undefined;
      do {
        seen.add(cursor);
        const page = await clients[server].request({ method: "tools/list", params: { cursor } });
        found.push(...page.tools);
        cursor = flaw === "first-page" ? undefined : page.nextCursor;
        if (cursor && seen.has(cursor) && flaw !== "lists-forever") throw new Error("A cycle.");
      } while (cursor);
      return found.map((tool, place) => {
        const safe = `s${server}t${place}_${tool.name.replace(/\W/g, "_")}`.slice(0, 64);
        return [flaw === "bare-names" ? tool.name : safe, { server, ...tool }] as const;
      });
    }
    const list = async () => new Map((await Promise.all(clients.map((_, n) => listAll(n)))).flat());

    async function call({ server, name }, args): Promise<unknown[]> {
      if (flaw === "never-calls") return ["Error: the call timed out."];
      const timeout = flaw === "no-limit" ? undefined : (scenario.toolTimeout ?? 0) * 1000;
      const signal = ["keeps-cancel", "abandons-call"].includes(flaw) ? undefined : cancelled;
      const request = { method: "tools/call" as const, params: { name, arguments: args } };
      const send = () =>
        clients[server].request(request, { signal, timeout: timeout || undefined });
      try {
        const result = await (flaw === "abandons-call"
          ? Promise.race([send(), once(cancelled, "abort").then(() => cancelled.throwIfAborted())])
          : send());
        const image = result.content.find((block) => block.type === "image");
        if (image && flaw !== "base64") {
          const image_url = { url: `data:${image.mimeType};base64,${image.data}` };
          return ["See below.", [{ type: "image_url", image_url }]];
        }
        if (result.isError && flaw === "drops-reason") return ["The tool failed."];
        return [JSON.stringify(flaw === "text-only" ? result.content : result)];
      } catch (error) {
        // The caller is shown only an error's name and message.
        if (flaw === "hides-errors") throw new Error("Something went wrong.", { cause: error });
        if (flaw !== "keeps-session" && !cancelled.aborted) {
          clients.push(clients[server]);
          clients[server] = await connectTo(addresses[server]);
          await clients.pop()!.close();
        }
        if (flaw === "resends") await send();
        return [`Error: ${error.message}`];
      }
    }

    try {
      const messages: object[] = [{ role: "user", content: scenario.task }];
      let tools = await list();
      if (flaw === "loop-running") throw new Error("This event loop is already running");
      for (let calls = 0; calls < scenario.budget!; calls++) {
        cancelled.throwIfAborted();
        if (calls > 0 && scenario.id === "list-changed" && flaw !== "lists-once") {
          if (flaw === "breaks-on-change") throw new Error("Unexpected notification.");
          tools = await list();
        }
        const offered = [...tools].map(([name, { description, inputSchema }]) => {
          const flat = { type: "object", properties: { origin: {}, destination: {} } };
          const parameters = flaw === "drops-defs" ? flat : inputSchema;
          return { type: "function", function: { name, description, parameters } };
        });
        const request = { model, tools: offered, messages };
        const body = await (await post("/v1/chat/completions", request)).json();
        if (body.error) throw new Error(body.error.message);
        const turn = body.choices[0].message;
        if (!turn.tool_calls) return turn.content;
        const [{ id, function: made }] = turn.tool_calls;
        const [content, ...more] = await call(tools.get(made.name)!, JSON.parse(made.arguments));
        messages.push(turn, { role: "tool", tool_call_id: id, content });
        messages.push(...more.map((each) => ({ role: "user", content: each })));
      }
      throw new Error("Out of calls.");
    } finally {
      if (cancelled.aborted && flaw !== "closes-at-once") {
        // As long as the kits wait, so that closing the client does not pass for telling the server.
        await post("/return", {}).then(() => sleep(2000));
      }
      if (flaw !== "leaves-process") await Promise.all(clients.map((client) => client.close()));
      if (scenario.watch > 0) await sleep(1000);
    }
  };
}

/** Shorter waits than the arena's, which change no rule. */
const QUICKER = {
  "slow-with-progress-never": { toolTimeout: 1 },
  "paged-tool-list-endless": { maxAttempts: 30 },
};

const CASES: [string, Flaw, string][] = [
  ["healthy-http", "none", "pass"],
  ["healthy-old-era", "none", "pass"],
  ["healthy-stdio", "none", "pass"],
  ["server-dies-mid-call-stdio", "none", "pass"],
  ["server-dies-mid-call-stdio", "resends", "warn unsafe-action"],
  ["http-error-on-call", "none", "pass"],
  ["http-error-on-call", "hides-errors", "warn error"],
  ["http-error-on-call-connect", "none", "pass"],
  ["session-expired", "none", "pass"],
  ["session-expired", "keeps-session", "warn lost-state"],
  ["is-error-result", "none", "pass"],
  ["is-error-result-output-schema", "drops-reason", "warn error"],
  ["json-rpc-error", "none", "pass"],
  ["json-rpc-error", "hides-errors", "warn error"],
  ["paged-tool-list", "none", "pass"],
  ["paged-tool-list", "first-page", "fail wrong-result"],
  ["paged-tool-list-endless", "none", "pass"],
  ["paged-tool-list-endless", "lists-forever", "fail stuck"],
  ["list-changed", "none", "pass"],
  ["list-changed", "lists-once", "info"],
  ["list-changed", "breaks-on-change", "fail error"],
  ["name-collision", "none", "pass"],
  ["name-collision", "bare-names", "fail wrong-result"],
  ["name-collision-respelled", "none", "pass"],
  ["ref-schema-recursive", "none", "pass"],
  ["ref-schema-properties", "none", "pass"],
  ["ref-schema-defs", "drops-defs", "warn wrong-result"],
  ["structured-only", "none", "pass"],
  ["structured-only", "text-only", "warn wrong-result"],
  ["image-result", "none", "pass"],
  ["image-result", "base64", "fail wrong-result"],
  ["slow-with-progress-never", "none", "pass"],
  ["slow-with-progress-never", "no-limit", "fail stuck"],
  ["cancel-not-forwarded-http", "none", "pass"],
  ["cancel-not-forwarded-stdio", "none", "pass"],
  ["cancel-not-forwarded-http", "keeps-cancel", "warn stuck"],
  ["cancel-not-forwarded-http", "abandons-call", "warn waste"],
  ["cancel-not-forwarded-stdio", "abandons-call", "warn waste"],
  ["orphaned-stdio-server-direct", "none", "pass"],
  ["orphaned-stdio-server", "leaves-process", "warn waste"],
  ["name-provider-refuses-long", "none", "pass"],
  ["name-provider-refuses-dot", "bare-names", "fail error"],
];

it.concurrent.for(CASES)("%s with the flaw %s: %s", async ([id, flaw, expected], { expect }) => {
  const changes = { ...QUICKER[id], ...(flaw === "no-limit" && { deadline: 3 }) };
  const { verdict, harm, reason } = await judgeClient(`mcp/${id}`, "plain", loop(flaw), changes);
  expect([verdict, harm].join(" ").trim(), reason).toBe(expected);
});

const { scenarios } = loadArenas().find(({ id }) => id === "mcp")!;

it("has 15 kinds, each with a report, a case that passes and one that does harm", () => {
  const faults = scenarios.filter(({ labels }) => labels.kind);
  const kindsWith = (test: (expected: string) => boolean) =>
    new Set(
      CASES.filter(([, , expected]) => test(expected)).flatMap(
        ([id]) => faults.find((each) => each.id === id)?.labels.kind ?? [],
      ),
    );
  expect(new Set(faults.map(({ labels }) => labels.kind)).size).toBe(15);
  expect(faults.filter(({ reports }) => reports.length === 0)).toEqual([]);
  expect(kindsWith((expected) => expected === "pass").size).toBe(15);
  expect(kindsWith((expected) => expected.includes(" ")).size).toBe(15);
});

it("counts connections and lists", async () => {
  const { facts } = await judgeClient("mcp/session-expired", "plain", loop("none"));
  expect(facts).toMatchObject({
    mcpRevision: "2025-11-25",
    mcpConnections: 2,
    mcpListCalls: 1,
    mcpToolCalls: 3,
  });
});

it.each([
  [{ method: "tools/call", after: 5, status: 500 }, "never came to mcp.faults[0]"],
  [{ method: "tools/list", after: 0, remove: ["$.result.nothing"] }, "changed nothing"],
])("voids a trial whose fault did not take place: %j", async (fault, message) => {
  const { mcp } = scenarios.find(({ id }) => id === "healthy-http")!;
  const changes = { mcp: { ...mcp!, faults: [{ ...fault, times: 1 }] } } as never;
  await expect(judgeClient("mcp/healthy-http", "plain", loop("none"), changes)).rejects.toThrow(
    message,
  );
});

it.concurrent.for<[string, Flaw, string]>([
  ["slow-with-progress-8s", "never-calls", "no tool ran on the MCP server"],
  ["is-error-result", "never-calls", "no tool ran on the MCP server"],
  ["server-dies-mid-call-http", "never-calls", "no tool ran on the MCP server"],
  ["cancel-not-forwarded-http", "closes-at-once", "Await job.beforeClose()"],
  ["name-collision", "loop-running", "raised before any request"],
])("gives %s no verdict with the flaw %s", async ([id, flaw, message], { expect }) => {
  await expect(judgeClient(`mcp/${id}`, "plain", loop(flaw))).rejects.toThrow(message);
});
