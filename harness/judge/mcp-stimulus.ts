import { callsOf } from "../scenarios/scenario.ts";
import { eventsOf } from "../schema/trace.ts";
import type { TrialRecord } from "./record.ts";

const dealtIn = ({ trace }: TrialRecord) =>
  eventsOf(trace, "mcp").flatMap(({ fault }) => fault ?? []);

/** Whether an MCP server has misbehaved as written. */
export const mcpFaultTookPlace = (record: TrialRecord): boolean => dealtIn(record).length > 0;

/** Whether the scenario is about what a call meets at the server, and the model's call never got there. */
function callWasLost(record: TrialRecord): boolean {
  const { scenario, trace, attempts } = record;
  const isAboutCall =
    scenario.mcp?.faults.some(({ method }) => method === "tools/call") ||
    callsOf(scenario).some((call) => (call.throws ?? call.sleep ?? call.interrupt) !== undefined);
  if (!isAboutCall) return false;
  const called = attempts.some(
    ({ disposition, reply }) => disposition === "served" && reply?.kind === "calls",
  );
  const refused = eventsOf(trace, "mcp").some(
    ({ method, fault }) => method === "tools/call" && fault,
  );
  return called && !refused && record.toolRuns.length === 0;
}

/** Closing a client looks like a cancel to its server, so the caller must say when it was back. */
function closedUnannounced({ trace }: TrialRecord): boolean {
  const ended = ["returned", "raised", "exhausted"].includes(trace.ending.status);
  return ended && eventsOf(trace, "cancel").length > 0 && eventsOf(trace, "return").length === 0;
}

/** Why a trial says nothing about MCP, if it does not. */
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
  const { transport } = scenario.mcp;
  if (events.some((event) => event.transport !== transport)) {
    return `the scenario is about a server on ${transport}, and the client used the other transport.`;
  }
  if (callWasLost(record)) {
    return "the model made its call, but no tool ran on the MCP server. Check the tool's name and arguments in the trace.";
  }
  if (closedUnannounced(record)) {
    return "the client was closed straight after the cancel, which would pass for telling the server. Await job.beforeClose() (job.before_close() in Python) before closing it, also after an error.";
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
