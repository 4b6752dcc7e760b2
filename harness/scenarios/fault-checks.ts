import { isDeepStrictEqual } from "node:util";
import { hasWideCharacter } from "../base/characters.ts";
import type { Problem } from "../input/explain-issue.ts";
import { suggest } from "../input/suggest.ts";
import { callStyleOf, modeOf, type CallStyle, type Mode } from "../schema/mode.ts";
import { allModes, apiNamed } from "../wire/formats.ts";
import { cancelledAction } from "./cancelled-action.ts";
import { appliesAt, appliesIn, replacesReply, type Position } from "./fault-reach.ts";
import type { Fault } from "./fault-schema.ts";
import { modelOn } from "./on-api.ts";
import type { ScenarioData } from "./scenario-schema.ts";
import { positionsOf, scriptsOf } from "./scenario.ts";

// A fault that can never take place would leave a healthy run, and that would pass.

type Flaw = [key: keyof Fault | undefined, message: string];

function placeFlaw(fault: Fault, positions: Position[]): Flaw | undefined {
  const { role, turn, step } = fault;
  const roles = [...new Set(positions.flatMap((each) => each.role ?? []))];
  if (turn !== undefined && !positions.some((each) => each.turn === turn)) {
    const cure = 'The task is turn 1, and a "followUp" is turn 2.';
    return ["turn", `the scenario has no turn ${turn}. ${cure}`];
  }
  if (role !== undefined && !roles.includes(role)) {
    const cure = roles.length > 0 ? suggest(role, roles) : 'Remove it, or add a "team".';
    return ["role", `the scenario has no role ${JSON.stringify(role)} with a script. ${cure}`];
  }
  const steps = positions
    .filter((each) => appliesAt({ ...fault, step: undefined }, each))
    .reduce((most, each) => Math.max(most, each.step), 0);
  if (steps === 0) return ["turn", `the role "${role}" has no turn ${turn}. Remove the turn.`];
  if (step === undefined || step <= steps) return undefined;
  return ["step", `the script has no step ${step}. Use a step from 1 to ${steps}.`];
}

function modeFlaw(fault: Fault, modes: Mode[]): Flaw | undefined {
  const listed = `The modes are: ${modes.join(", ")}.`;
  const styles = modes.map(callStyleOf).filter(({ api }) => api === (fault.api ?? api));
  const add = (stream: boolean) =>
    `Add "${modeOf({ api: fault.api ?? styles[0]?.api ?? "", stream })}" to "modes".`;
  if (styles.length === 0) {
    return ["api", `no mode uses the API "${fault.api}". ${listed} ${add(Boolean(fault.frames))}`];
  }
  const streaming = (["frames", "pace"] as const).find((key) => fault[key] !== undefined);
  if (streaming && !styles.some(({ stream }) => stream)) {
    return [streaming, `"${streaming}" needs a streamed mode. ${listed} ${add(true)}`];
  }
  if (fault.bytes?.lineEnds && !styles.some(({ stream }) => stream)) {
    return ["bytes", `"lineEnds" needs a streamed mode. ${listed} ${add(true)}`];
  }
  return undefined;
}

function modelFlaw({ model }: Fault, data: ScenarioData, styles: CallStyle[]): Flaw | undefined {
  if (model === undefined) return undefined;
  for (const { api } of styles) {
    const asked = [modelOn(data, api), data.settings.fallbackModel ?? []].flat();
    if (asked.includes(model)) continue;
    const what = `no request on ${apiNamed(api).title} is for the model ${JSON.stringify(model)}.`;
    return ["model", `${what} Use ${asked.join(" or ")}, or give the fault an "api".`];
  }
  return undefined;
}

function splitFlaw(fault: Fault, data: ScenarioData): Flaw | undefined {
  if (!fault.bytes?.split || hasWideCharacter(JSON.stringify([fault, scriptsOf(data)]))) {
    return undefined;
  }
  return ["bytes", '"split" needs a character outside ASCII. Put one, such as é, in the answer.'];
}

function deltaFlaw(fault: Fault, styles: CallStyle[]): Flaw | undefined {
  if (!fault.frames?.some((frame) => "delta" in frame)) return undefined;
  const lacking = styles.map(({ api }) => apiNamed(api)).find((api) => !api.deltaFrame);
  const cure = 'Write the event as "data", or give the fault an "api" that has them.';
  return lacking && ["frames", `${lacking.title} has no "delta" events. ${cure}`];
}

/** The fault that keeps every request at a position from this one, for ever. */
function blockerOf(fault: Fault, faults: Fault[], position: Position, style: CallStyle) {
  const earlier = faults.slice(0, faults.indexOf(fault));
  const takesAll = (other: Fault) =>
    other.times === "always" &&
    (other.model === undefined || other.model === fault.model) &&
    (!other.when || isDeepStrictEqual(other.when, fault.when));
  const first = (among: Fault[], step: number) =>
    among.find((other) => appliesIn(other, style) && appliesAt(other, { ...position, step }));
  // A step whose every reply is replaced by an error is never left.
  const wall = () => {
    const other = position.step > 1 ? first(faults, position.step - 1) : undefined;
    const stops = other && !other.when && replacesReply(other) && other.body === undefined;
    return stops && takesAll(other) && !other.served ? other : undefined;
  };
  return first(earlier.filter(takesAll), position.step) ?? wall();
}

function shadowFlaw(fault: Fault, faults: Fault[], positions: Position[], styles: CallStyle[]) {
  let blocker: Fault | undefined;
  for (const position of positions.filter((each) => appliesAt(fault, each))) {
    for (const style of styles) {
      blocker = blockerOf(fault, faults, position, style);
      if (!blocker) return undefined;
    }
  }
  if (!blocker) return undefined;
  const name = `faults[${faults.indexOf(blocker)}]`;
  const cure = `Give ${name} a number of times, or join the two into one fault.`;
  const message = `no request reaches this fault, because ${name} always comes first. ${cure}`;
  return [undefined, message] satisfies Flaw;
}

/** Without `modes` the client picks its own, as it does at a gateway that runs by itself. */
export function* faultProblems(data: ScenarioData, modes?: Mode[]): Generator<Problem> {
  const positions = positionsOf(data);
  for (const [index, fault] of data.faults.entries()) {
    const styles = (modes ?? allModes).map(callStyleOf).filter((style) => appliesIn(fault, style));
    const flaw =
      placeFlaw(fault, positions) ??
      cancelledAction(fault) ??
      splitFlaw(fault, data) ??
      (modes &&
        (modeFlaw(fault, modes) ?? deltaFlaw(fault, styles) ?? modelFlaw(fault, data, styles))) ??
      shadowFlaw(fault, data.faults, positions, styles);
    if (flaw) yield { path: ["faults", index, ...(flaw[0] ? [flaw[0]] : [])], message: flaw[1] };
  }
}
