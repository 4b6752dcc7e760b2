import { mcpAddresses } from "../../mcp/address.ts";
import type { PlannedTrial } from "../../plan/plan.ts";
import { modelOn } from "../../scenarios/on-api.ts";
import { callsOf, entriesOf, interrupts, type Scenario } from "../../scenarios/scenario.ts";
import { callStyleOf } from "../../schema/mode.ts";
import { kindOf } from "../../tools/native-value.ts";
import type { WireJob } from "../../workers/kits/typescript/wire-types.ts";

function turnsOf({ task, followUp }: Scenario, resuming: boolean): string[] {
  if (!followUp) return [task];
  if (resuming) return [followUp.task];
  return followUp.newProcess ? [task] : [task, followUp.task];
}

/** What the adapter is told. It never learns the script, the faults or the right answer. */
export function jobFor(
  { key, scenario, temperature = 0 }: PlannedTrial,
  { url, stateDir, resuming }: { url: string; stateDir: string; resuming: boolean },
): WireJob {
  const { team, instructions, task, mcp } = scenario;
  const declared = mcp ? [] : scenario.tools;
  const style = callStyleOf(key.mode);
  const gated = callsOf(scenario).flatMap((call) => (call.decision ? call.tool : []));
  const roles = team ? [{ ...team.lead, instructions }, ...team.roles] : [];
  return {
    entry: entriesOf(scenario)[0] ?? "run",
    ...style,
    mode: key.mode,
    profile: key.profile,
    trialUrl: url,
    apiKey: "wirebench-dummy-key",
    model: modelOn(scenario, style.api),
    settings: scenario.settings,
    temperature,
    maxCalls: scenario.budget,
    timeoutMs: Math.ceil(scenario.timeout * 1000),
    instructions,
    task,
    tools: declared.map(({ name, description, parameters, returnsObject, value, image }) => ({
      name,
      description,
      parameters,
      returnsObject: returnsObject ?? false,
      gated: gated.includes(name),
      ...(value !== undefined && { returnsValue: kindOf(value) }),
      ...(image && { returnsImage: true }),
    })),
    ...(mcp && { mcpServers: mcpAddresses(mcp, url) }),
    output: scenario.output ?? null,
    roles: roles.map((role) => ({
      name: role.name,
      description: role.description,
      instructions: role.instructions,
      delegates: role.delegates,
    })),
    turns: turnsOf(scenario, resuming),
    toolTimeoutMs:
      scenario.toolTimeout === undefined ? null : Math.ceil(scenario.toolTimeout * 1000),
    forceTool: scenario.forceTool,
    willCancel: interrupts(scenario, "cancel"),
    asyncTools: scenario.asyncTools,
    options: scenario.options,
    watchMs: scenario.watch * 1000,
    stateDir,
    resuming,
  };
}
