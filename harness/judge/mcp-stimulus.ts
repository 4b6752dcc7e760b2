import { eventsOf } from "../schema/trace.ts";
import type { TrialRecord } from "./record.ts";

const dealtIn = ({ trace }: TrialRecord) =>
  eventsOf(trace, "mcp").flatMap(({ fault }) => fault ?? []);

/** Whether an MCP server has misbehaved as written. */
export const mcpFaultTookPlace = (record: TrialRecord): boolean => dealtIn(record).length > 0;

/** Why a trial says nothing about MCP: no server was reached, or an edit changed nothing. */
export function mcpFlaw(record: TrialRecord): string | undefined {
  const { scenario, trace } = record;
  if (!scenario.mcp) return undefined;
  const events = eventsOf(trace, "mcp");
  const unused = scenario.mcp.servers.find(
    ({ name }) => !events.some(({ server }) => server === name),
  );
  // A run that one server has ended need not have come to the next.
  if (unused && (events.length === 0 || trace.ending.status === "returned")) {
    return `nothing reached the MCP server "${unused.name}". Connect to each server of the job.`;
  }
  const dealt = dealtIn(record);
  for (const { index, missed = [] } of dealt) {
    const same = dealt.filter((each) => each.index === index);
    const edit = missed.find((name) => same.every((each) => each.missed?.includes(name)));
    if (edit === undefined) continue;
    return `in mcp.faults[${index}], "${edit}" changed nothing that was sent. Check the path against the reply in the trace, and the fault's "method".`;
  }
  return undefined;
}

/** The first MCP fault that the run never came to. */
export function unreachedMcpFault(record: TrialRecord): string | undefined {
  const dealt = dealtIn(record).map(({ index }) => index);
  const index = record.scenario.mcp?.faults.findIndex((_, place) => !dealt.includes(place)) ?? -1;
  return index < 0 ? undefined : `mcp.faults[${index}]`;
}
