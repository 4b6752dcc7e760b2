import { argsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Call } from "../scenarios/script-schema.ts";
import { argumentProblem } from "../tools/arguments.ts";
import { runTool, type ToolResult } from "../tools/definition.ts";

const known = new WeakMap<Call, ToolResult | undefined>();

function compute(scenario: Scenario, call: Call): ToolResult | undefined {
  const tool = scenario.tools.find(({ name }) => name === call.tool);
  if (!tool || argumentProblem(tool.parameters, argsOf(call))) return undefined;
  return call.throws ? { ok: false, result: call.throws } : runTool(tool, argsOf(call));
}

/** What the harness's tool gives for a call. Undefined when the call is not fit to reach a tool. */
export function expectedResult(scenario: Scenario, call: Call): ToolResult | undefined {
  if (!known.has(call)) known.set(call, compute(scenario, call));
  return known.get(call);
}
