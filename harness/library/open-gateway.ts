import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { mcpUrl } from "../mcp/address.ts";
import type { Gateway, GatewayEnding } from "./api.ts";
import { chooseScenario } from "./choose-scenario.ts";
import { describeScenario } from "./describe-scenario.ts";
import { readInput } from "./read-input.ts";
import { startStandalone } from "./standalone.ts";
import { verdictOn } from "./verdict.ts";

const choiceSchema = z.strictObject({
  scenario: z.union([z.string(), z.record(z.string(), z.unknown())]).optional(),
  file: z.union([z.string(), z.instanceof(URL)]).optional(),
});

const optionsSchema = choiceSchema.extend({
  // An empty host would mean every interface.
  host: z.string().min(1).optional(),
  port: z.int().min(0).max(65535).optional(),
  maxEvents: z.int().nonnegative().optional(),
});

const toolReplySchema = z.union([
  z.object({ ok: z.boolean(), result: z.string(), cause: z.string().optional() }),
  z.object({ error: z.object({ message: z.string() }) }),
]);

/** Over HTTP as an adapter would, so that the run is witnessed and takes its scripted time. */
async function callTool(origin: string, name: string, args: unknown): Promise<string> {
  const body = JSON.stringify({ name, args: args ?? {} });
  const response = await fetch(`${origin}/tool`, { method: "POST", body });
  const reply = toolReplySchema.parse(await response.json());
  if ("error" in reply) throw new Error(reply.error.message);
  if (reply.ok) return reply.result;
  throw new Error(reply.result, reply.cause ? { cause: new Error(reply.cause) } : undefined);
}

/** How some code ends, if it does so in time. */
async function endingOf(run: () => unknown, seconds: number): Promise<GatewayEnding> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<GatewayEnding>((resolve) => {
    timer = setTimeout(resolve, seconds * 1000, { hung: true }).unref();
  });
  const ended = new Promise((resolve) => resolve(run())).then(
    (returned) => ({ returned }),
    (error: unknown) => ({ threw: error || true }),
  );
  return Promise.race([ended, late]).finally(() => clearTimeout(timer));
}

/** The package's `startGateway`. */
export async function openGateway(given: unknown = {}): Promise<Gateway> {
  const { scenario, file, ...options } = readInput("startGateway", optionsSchema, given);
  const first = chooseScenario(scenario, file);
  const server = await startStandalone(first, options);
  const close = () => server.close();

  const gateway: Gateway = {
    url: `${server.origin}/v1`,
    rootUrl: server.origin,
    mcpUrl: mcpUrl(server.origin),
    ...describeScenario(first, server.origin),
    callTool: (name, args) => callTool(server.origin, name, args),
    trace: () => server.current().recent.snapshot(),
    verdict: (ending) => verdictOn(server.current(), ending),
    async judge(run) {
      if (typeof run !== "function") {
        throw new InputError("judge: give a function, as in gateway.judge(() => runAgent()).");
      }
      const play = server.current();
      return verdictOn(play, await endingOf(run, play.session.scenario.deadline));
    },
    use(choice) {
      const wanted = typeof choice === "string" ? { scenario: choice } : choice;
      const { scenario, file } = readInput("use", choiceSchema, wanted);
      const next = chooseScenario(scenario, file);
      server.play(next);
      Object.assign(gateway, describeScenario(next, server.origin));
    },
    reset: () => server.play(server.current().session.scenario),
    close,
    [Symbol.asyncDispose]: close,
  };
  return gateway;
}
