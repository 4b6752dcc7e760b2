import { tryParseJson } from "../base/json.ts";
import { unique } from "../base/lists.ts";
import { countsAsServed } from "../faults/apply.ts";
import { appliesIn, missesMode } from "../scenarios/fault-reach.ts";
import type { Fault, FrameSpec } from "../scenarios/fault-schema.ts";
import { providersOf } from "../scenarios/on-api.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { callStyleOf, FIRST_API, modeOf, type CallStyle } from "../schema/mode.ts";
import { expandText } from "../tools/long-text.ts";
import { apiNamed } from "../wire/formats.ts";

// A scenario names few modes, to keep a measure short. An agent in another mode still meets it,
// if its faults mean the same there.

export const apisOf = ({ modes }: Scenario) => unique(modes.map((mode) => callStyleOf(mode).api));

function namesFields(frame: FrameSpec): boolean {
  if ("raw" in frame) return false;
  if (!("healthy" in frame)) return !("error" in frame) || frame.error.extra !== undefined;
  const { set, remove, insert, from, to } = frame.healthy;
  // Which event is the last differs from one API to the next.
  const fromEnd = [from, to].some((place) => typeof place === "number" && place < 0);
  return fromEnd || (set ?? remove ?? insert) !== undefined;
}

/** Whether a fault is written in one API's own fields. */
function isDialect(fault: Fault): boolean {
  const { status = 200, body, set, remove, insert, when, error, frames = [] } = fault;
  const ownReply = status === 200 && body && tryParseJson(expandText(body)) !== undefined;
  const fields = set ?? remove ?? insert ?? (when?.in === "prompt" ? undefined : when);
  return Boolean(ownReply || fields || error?.extra) || frames.some(namesFields);
}

function carriesOver(scenario: Scenario, fault: Fault, { api }: CallStyle): boolean {
  if (fault.api !== undefined) return true;
  if (scenario.origin.userDefined) return !isDialect(fault) || apisOf(scenario).includes(api);
  if (isDialect(fault)) return false;
  // Another API may have no way to say it, and the reply would then be a healthy one.
  if (fault.reply ?? fault.when) return apisOf(scenario).includes(api);
  // A reply that has to be accepted must be one that the agent's provider can send.
  const { providers = [] } = apiNamed(api);
  return !countsAsServed(fault) || providersOf(scenario).some((id) => providers.includes(id));
}

/** Why the scenario's faults cannot be given on the agent's API, if so. */
export function wrongDialect(scenario: Scenario, style: CallStyle): string | undefined {
  const { modes, faults, origin } = scenario;
  const written = unique(faults.flatMap(({ api }) => api ?? apisOf(scenario)));
  const missed = missesMode(faults, modeOf(style));
  const fit = faults.every(
    (fault) => !appliesIn(fault, style) || carriesOver(scenario, fault, style),
  );
  if (!missed && (fit || (modes.includes(modeOf(style)) && !origin.userDefined))) return undefined;
  if (written.includes(style.api)) {
    return style.stream
      ? "Is written for a reply that is not streamed."
      : "The agent does not stream.";
  }
  const titles = written.map((api) => apiNamed(api).title).join(" and ");
  const isQuirk = faults.every((fault) => countsAsServed(fault) && !isDialect(fault));
  if (isQuirk && !missed && !faults.some(({ reply, when }) => reply ?? when)) {
    return `Must be accepted from a provider of ${titles}, and is not known from one of ${apiNamed(style.api).title}.`;
  }
  return `Is written for ${titles}, and the agent uses ${apiNamed(style.api).title}.`;
}

/** Whether it is a broken stream that only one of the later APIs can send. */
export const isOwnStream = ({ arena, modes }: Scenario) =>
  arena !== FIRST_API && modes.every((mode) => mode === modeOf({ api: arena, stream: true }));
