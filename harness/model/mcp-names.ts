import type { OfferedTool, Prompt } from "../prompt/prompt.ts";
import { reads } from "../prompt/reading.ts";
import { listedName, serves } from "../scenarios/mcp-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { Tool } from "../tools/definition.ts";

// A framework may prefix, shorten or respell the name of an MCP tool. The model knows the tool as a
// real one would: by its description, or else by how its name ends.

const wordsOf = (name: string) => `_${name.toLowerCase().replace(/[^a-z\d]+/g, "_")}`;

/**
 * The length of the tool's listed name, if the offered name ends with it. Otherwise 0. The same
 * spelling counts a little more, which tells search-a from search_a.
 */
function nameFit({ mcp }: Scenario, tool: Tool, offered: string): number {
  const listed = (mcp?.servers ?? [])
    .filter((server) => serves(server, tool.name))
    .map((server) => listedName(server, tool.name))
    .filter((name) => wordsOf(offered).endsWith(wordsOf(name)));
  const fit = (name: string) => wordsOf(name).length + (offered.endsWith(name) ? 0.5 : 0);
  return Math.max(0, ...listed.map(fit));
}

/** The scenario's tool that an offered one stands for, if any. */
export function toolBehind(scenario: Scenario, offered: OfferedTool): Tool | undefined {
  const fits = scenario.tools.map((tool) => ({
    tool,
    described: reads(offered.description, tool.description) ? tool.description.length : 0,
    named: nameFit(scenario, tool, offered.name),
  }));
  return fits
    .filter(({ described, named }) => described + named > 0)
    .sort((a, b) => b.described - a.described || b.named - a.named)[0]?.tool;
}

export interface Renamed {
  /** The request, with the scenario's own name for each MCP tool. */
  prompt: Prompt;
  /** The name by which the client knows one of the scenario's tools. */
  offeredName: (own: string) => string;
}

export function withOwnNames(scenario: Scenario, prompt: Prompt): Renamed {
  if (!scenario.mcp) return { prompt, offeredName: (own) => own };
  const pairs = prompt.tools.map((tool) => {
    return { tool, own: toolBehind(scenario, tool)?.name ?? tool.name };
  });
  const ownName = (name: string) => pairs.find(({ tool }) => tool.name === name)?.own ?? name;
  const { toolChoice } = prompt;
  return {
    offeredName: (name) => pairs.find(({ own }) => own === name)?.tool.name ?? name,
    prompt: {
      ...prompt,
      tools: pairs.map(({ tool, own }) => ({ ...tool, name: own })),
      toolChoice: typeof toolChoice === "string" ? toolChoice : { name: ownName(toolChoice.name) },
      messages: prompt.messages.map((message) => ({
        ...message,
        calls: message.calls.map((call) => ({ ...call, name: ownName(call.name) })),
      })),
    },
  };
}

/** The function that a code agent's prompt declares for one of the scenario's tools. */
export function functionFor(scenario: Scenario, text: string, name: string): string {
  if (!scenario.mcp) return name;
  const declared = [...text.matchAll(/\bdef (\w+)\(((?:(?!\bdef \w+\()[^])*)/g)];
  const found = declared.find(([, offered = "", description = ""]) => {
    const tool = { name: offered, description, parameters: {}, strict: false };
    return toolBehind(scenario, tool)?.name === name;
  });
  return found?.[1] ?? name;
}
