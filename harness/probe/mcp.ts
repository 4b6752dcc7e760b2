import { toolBehind } from "../model/mcp-names.ts";
import { capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import type { Tool } from "../tools/definition.ts";
import type { Agent } from "./agent.ts";

/**
 * What the MCP server lists in a scenario that is not about MCP. The model never calls it, but an
 * agent may not start without a tool. Its name is like no real one.
 */
export const IDLE_TOOL: Tool = {
  name: "wirebench_idle",
  description: "A stand-in from Wirebench, which does nothing.",
  parameters: {},
  run: () => "Done.",
};

const isIdle = ({ name }: { name: string }) => name.endsWith(IDLE_TOOL.name);

/** Why an MCP scenario cannot be judged on this agent, if so. */
export function whyNoMcp(scenario: Scenario, { tools }: Agent): string | undefined {
  if (!scenario.mcp) return undefined;
  if (!tools.some(isIdle)) {
    return "The agent offered the model no tool of the gateway's MCP server. Give its client {mcp}.";
  }
  const needs = capabilitiesOf(scenario);
  if (needs.includes("mcp_stdio") || needs.includes("mcp_servers")) {
    return "Needs stdio or several servers, and {mcp} is one server over HTTP.";
  }
  // The model knows an MCP tool by how its name ends, so it could take a real one for it.
  const twin = tools.find((tool) => !isIdle(tool) && toolBehind(scenario, tool));
  return twin && `The model could take the agent's real tool ${twin.name} for the scenario's.`;
}
