import { builtInTools } from "../tools/built-in.ts";
import { catalogueOf } from "../tools/catalogue.ts";
import type { Tool } from "../tools/definition.ts";
import { templateTool } from "../tools/template-tool.ts";
import type { ScenarioData } from "./scenario-schema.ts";
import { callsOf } from "./scenario.ts";

/** The tools of a scenario. A name that is not built in is left out, and reported by the checks. */
export function resolveTools(data: ScenarioData): Tool[] {
  const listed = data.tools.flatMap((tool) =>
    typeof tool === "string"
      ? builtInTools.filter(({ name }) => name === tool)
      : templateTool(tool),
  );
  const called = callsOf(data).map((call) => call.tool);
  return data.catalogue ? [...listed, ...catalogueOf(data.catalogue, called)] : listed;
}
