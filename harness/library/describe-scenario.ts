import { copyOfJson } from "../base/json.ts";
import { mcpAddresses, mcpSetupOf } from "../mcp/address.ts";
import { expectedAnswer, scenarioId, type Scenario } from "../scenarios/scenario.ts";
import { jsonSchema } from "../workers/kits/typescript/json-schema.ts";
import type { GatewayScenario } from "./api.ts";

/** What a caller needs in order to run their agent on a scenario. */
export function describeScenario(scenario: Scenario, origin: string): GatewayScenario {
  const { title, instructions, task, timeout, deadline } = scenario;
  return copyOfJson({
    ...{ scenario: scenarioId(scenario), title, instructions, task, timeout, deadline },
    answer: expectedAnswer(scenario),
    mcpServers: mcpAddresses(mcpSetupOf(scenario), origin),
    tools: scenario.tools.map(({ name, description, parameters }) => ({
      type: "function",
      function: { name, description, parameters: jsonSchema(parameters) },
    })),
  });
}
