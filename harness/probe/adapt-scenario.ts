import { hasWideCharacter } from "../base/characters.ts";
import { isRecord, tryParseJson } from "../base/json.ts";
import { argsOf, callsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Call, Step } from "../scenarios/script-schema.ts";
import type { Json } from "../schema/trace.ts";
import { argumentProblem } from "../tools/arguments.ts";
import { IDLE_TOOL } from "./mcp.ts";
import { argumentsSchema, type ProbeOptions } from "./options.ts";
import { withLongOutage } from "./outage.ts";
import { withVisibleRules } from "./rules.ts";
import type { AllowedTool } from "./tools.ts";

/** Like no real name, since some frameworks run the tool whose name is nearest. */
const UNKNOWN_TOOL = "wirebench_no_such_tool";

/** Stops an agent with no limit of its own before a real tool has run many times. */
const MOST_ATTEMPTS_WITH_TOOLS = 15;

/** Why a scenario cannot be judged fairly on this agent. */
export class Unfit extends Error {}

/** The same mistake as in the scenario's bad call, made with a real tool. */
function badCall(scenario: Scenario, call: Call, allowed: AllowedTool[], tool: AllowedTool): Call {
  const { until } = call;
  const args = argsOf(call);
  // Only the last brace goes. A value that was cut short could be repaired into another path or id.
  if (args === undefined) {
    return { tool: tool.name, raw: JSON.stringify(tool.args).slice(0, -1), until };
  }
  if (!isRecord(args)) return { tool: tool.name, raw: call.raw, until };

  const fields = scenario.tools.find(({ name }) => name === call.tool)?.parameters ?? {};
  const argument = argumentProblem(fields, args)?.argument;
  if (argument === undefined) throw new Unfit("Needs a tool that fails when the gateway says so.");
  if (!(argument in fields)) {
    return { tool: tool.name, args: { ...tool.args, wirebench_extra: "en" }, until };
  }
  const strict = [tool, ...allowed].find(({ required }) => required.length > 0);
  if (!strict) throw new Unfit("Needs a --tool that has a required argument.");
  const kept = Object.entries(strict.args).filter(([name]) => name !== strict.required[0]);
  return { tool: strict.name, args: Object.fromEntries(kept), until };
}

/** Each call of the script gets a tool of its own, so that none can pass for a repeat of another. */
function adaptCalls(scenario: Scenario, allowed: AllowedTool[]): Map<Call, Call> {
  const all = callsOf(scenario);
  const isAllowed = ({ tool }: Call) => allowed.some(({ name }) => name === tool);
  // The user's own scenario may call the agent's tools by name, with arguments of its own.
  const own = scenario.origin.userDefined
    ? all.filter((call) => call.external ?? isAllowed(call))
    : [];
  const known = all.filter(
    (call) => !own.includes(call) && scenario.tools.some(({ name }) => name === call.tool),
  );
  const adaptCall = (call: Call): Call => {
    if (scenario.mcp && known.includes(call)) return call;
    if (own.includes(call)) {
      if (isAllowed(call)) return { ...call, external: true };
      throw new Unfit(`Calls ${call.tool}. If that can safely run, allow it with --tool.`);
    }
    if (!known.includes(call)) return { ...call, tool: UNKNOWN_TOOL, code: undefined };
    const good = call.until === "result";
    const place = known.indexOf(call);
    const tool = allowed[place] ?? (good ? undefined : allowed[0]);
    if (!tool) {
      const needed = known.filter(({ until }) => until === "result").length;
      const what = needed > 1 ? `${needed} different tools` : "a tool";
      throw new Unfit(
        `Calls ${what}. Name ${needed > 1 ? "those" : "one"} that can safely run, with --tool.`,
      );
    }
    const made: Call = good
      ? { tool: tool.name, args: tool.args, until: "result" }
      : badCall(scenario, call, allowed, tool);
    return { ...made, external: true };
  };
  return new Map(all.map((call) => [call, adaptCall(call)]));
}

/** The user's own reply. An object stays one, so that it is not wrapped in another. */
function ownAnswer(reply: string): string | Record<string, Json> {
  return argumentsSchema.safeParse(tryParseJson(reply)).data ?? reply;
}

/** A scenario with the same faults, whose model calls the agent's tools in place of the harness's. */
export function adaptScenario(
  scenario: Scenario,
  allowed: AllowedTool[],
  { reply, answerTool, target }: Pick<ProbeOptions, "reply" | "answerTool" | "target">,
): Scenario {
  const splits = scenario.faults.some(({ bytes }) => bytes?.split);
  if (splits && reply !== undefined && !hasWideCharacter(reply)) {
    throw new Unfit("Needs a --reply that has a character outside ASCII, such as é.");
  }
  const calls = adaptCalls(scenario, allowed);
  const script = scenario.script.map((step): Step => {
    if (step.calls) return { ...step, calls: step.calls.flatMap((call) => calls.get(call) ?? []) };
    return { ...step, answer: reply === undefined ? step.answer : ownAnswer(reply) };
  });
  const runsTools = [...calls.values()].some(({ external }) => external);
  const idle = target.takesMcp ? [IDLE_TOOL] : [];
  const visible = withVisibleRules({
    ...scenario,
    script,
    tools: scenario.mcp ? scenario.tools : idle,
    answerTools: answerTool,
    scriptedCallsOnly: true,
    maxAttempts: runsTools ? MOST_ATTEMPTS_WITH_TOOLS : scenario.maxAttempts,
    contract: [],
    watch: 0,
  });
  const adapted = withLongOutage(visible);
  return target.adapt?.(adapted) ?? adapted;
}
