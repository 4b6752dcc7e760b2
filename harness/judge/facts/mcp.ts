import { isRecord, tryParseJson } from "../../base/json.ts";
import { functionFor, withOwnNames } from "../../model/mcp-names.ts";
import { wantsCode } from "../../model/speak-code.ts";
import { Reading } from "../../prompt/reading.ts";
import type { Facts } from "../../schema/facts.ts";
import { eventsOf, type McpEvent } from "../../schema/trace.ts";
import { isBefore, type TrialRecord } from "../record.ts";

/** The kits keep the client open for longer than this after a cancel, so its closing is not seen. */
const CANCEL_WINDOW_MS = 1500;
const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";

function fieldAt({ text = "" }: McpEvent, ...path: string[]): unknown {
  return path.reduce(
    (value, key) => (isRecord(value) ? value[key] : undefined),
    tryParseJson(text),
  );
}

const messages = (events: McpEvent[], from: McpEvent["from"], method: string) =>
  events.filter((each) => each.kind === "message" && each.from === from && each.method === method);

/** The revision that a request of the new era names. One of the old era names none. */
const claimedRevision = (event: McpEvent) => fieldAt(event, "params", "_meta", VERSION_KEY);

function revisionOf(events: McpEvent[]): string | undefined {
  const agreed = messages(events, "server", "initialize").map((reply) =>
    fieldAt(reply, "result", "protocolVersion"),
  );
  const claimed = messages(events, "client", "tools/list").map(claimedRevision);
  return [...claimed, ...agreed].find((each) => typeof each === "string");
}

function connectionsIn(events: McpEvent[]): number {
  if (events.some(({ transport }) => transport === "stdio")) {
    return events.filter(({ kind }) => kind === "started").length;
  }
  // A client may try the new era's handshake and then use the old one, or skip the new one.
  const servers = [...new Set(events.map(({ server }) => server))];
  return servers.reduce((total, name) => {
    const own = events.filter(({ server }) => server === name);
    const accepted = (method: string) =>
      messages(own, "server", method).filter((reply) => fieldAt(reply, "result")).length;
    const listed = Math.min(1, accepted("tools/list"));
    return total + (accepted("initialize") || accepted("server/discover") || listed);
  }, 0);
}

/** From the first fault until the model was asked again, or the run ended. */
function waitAfterFault(record: TrialRecord, events: McpEvent[]): Facts {
  const fault = events.find((each) => each.fault);
  if (!fault) return {};
  const next = record.attempts.find((attempt) => isBefore(record, fault, attempt));
  return { mcpWaitMs: Math.max(0, (next ?? record.trace.ending).at - fault.at) };
}

function cancelForwarded(record: TrialRecord, events: McpEvent[]): Facts {
  const [cancel] = eventsOf(record.trace, "cancel");
  const calls = messages(events, "client", "tools/call");
  const call = cancel && calls.findLast((each) => isBefore(record, each, cancel));
  if (!cancel || !call) return {};
  // A run that waits for the call to finish has not cancelled it, whatever it sends afterwards.
  const finishedAt = record.toolRuns.findLast((run) => isBefore(record, run, cancel))?.endedAt;
  const returnedAt = eventsOf(record.trace, "return")[0]?.at ?? Infinity;
  const until = Math.min(returnedAt + CANCEL_WINDOW_MS, finishedAt ?? Infinity);
  // In the old era over HTTP, a closed stream does not mean a cancel.
  const closeCancels = call.transport === "stdio" || claimedRevision(call) !== undefined;
  const tells = (event: McpEvent) =>
    event.method === "notifications/cancelled" ||
    event.http?.method === "DELETE" ||
    (closeCancels && event.kind === "closed" && event.channel === call.channel);
  return {
    mcpCancelForwarded: events.some(
      (event) => isBefore(record, cancel, event) && event.at <= until && tells(event),
    ),
  };
}

function offerFacts({ scenario, accepted }: TrialRecord): Facts {
  if (accepted.length === 0) return {};
  const names = scenario.tools.map(({ name }) => name);
  const offers = accepted.map(({ prompt }) => {
    const reading = new Reading(prompt);
    const { text } = reading;
    return wantsCode(reading)
      ? names.filter((name) => text.includes(`${functionFor(scenario, text, name)}(`))
      : withOwnNames(scenario, prompt).prompt.tools.map(({ name }) => name);
  });
  const most = names.map((name) =>
    Math.max(...offers.map((offered) => offered.filter((each) => each === name).length)),
  );
  return {
    mcpToolsMissing: most.filter((times) => times === 0).length,
    mcpToolsDoubled: most.filter((times) => times > 1).length,
  };
}

export function mcpFacts(record: TrialRecord): Facts {
  const { mcp, watch } = record.scenario;
  if (!mcp) return {};
  const events = eventsOf(record.trace, "mcp");
  const revision = revisionOf(events);
  const isLeft = ({ kind, channel }: McpEvent) =>
    kind === "started" &&
    !events.some((each) => each.kind === "closed" && each.channel === channel);
  return {
    ...(revision && { mcpRevision: revision }),
    mcpConnections: connectionsIn(events),
    mcpListCalls: messages(events, "client", "tools/list").length,
    mcpToolCalls: messages(events, "client", "tools/call").length,
    ...offerFacts(record),
    ...waitAfterFault(record, events),
    ...cancelForwarded(record, events),
    ...(mcp.transport === "stdio" &&
      watch > 0 && { mcpProcessesLeft: events.filter(isLeft).length }),
  };
}
