import { isRecord } from "../base/json.ts";
import { replacesReply } from "./fault-reach.ts";
import { actionsOf, type Fault } from "./fault-schema.ts";

type Flaw = [key: keyof Fault, message: string];

const CHANGES = ["reply", "set", "remove", "insert"] as const;

const lost = (key: keyof Fault, why: string, name: string = key): Flaw => [
  key,
  `"${name}" has no effect, because ${why}. Remove one of the two, or make them two faults.`,
];

function doesNothing(fault: Fault, key: keyof Fault): boolean {
  const value = fault[key];
  if (key === "status") return value === 200;
  if (key === "stop") return fault.stop?.at === 1 && fault.stop.then === "end";
  if (key === "frames" || key === "body" || key === "error") return false;
  return (isRecord(value) || Array.isArray(value)) && Object.keys(value).length === 0;
}

function bytesFlaw(fault: Fault): Flaw | undefined {
  const { split, compress, lineEnds } = fault.bytes ?? {};
  if (split && compress) return lost("bytes", '"compress" leaves no characters', "split");
  const timed = (["stop", "pace"] as const).find((key) => fault[key] !== undefined);
  if (timed && (split ?? compress)) {
    const key = split ? "split" : "compress";
    return ["bytes", `"${key}" cannot go with "${timed}". Make them two faults.`];
  }
  const isError = replacesReply(fault) && fault.body === undefined;
  return lineEnds && isError ? lost("bytes", "an error has no lines", "lineEnds") : undefined;
}

/** An action of a fault that another of its actions undoes, or that does nothing by itself. */
export function cancelledAction(fault: Fault): Flaw | undefined {
  const { status, error, body, reply, set = {}, remove = [], frames, stop } = fault;
  const actions = actionsOf(fault);
  const given = (keys: readonly (keyof Fault)[]) => keys.find((key) => fault[key] !== undefined);

  const [first] = actions;
  if (first && !fault.interrupt && actions.every((key) => doesNothing(fault, key))) {
    return [first, `this "${first}" leaves the reply as it is. Say what goes wrong.`];
  }
  if (fault.standing && !fault.when) return ["standing", '"standing" needs a "when". Add one.'];
  if (fault.lasts && fault.times === "always") return lost("lasts", "the fault never ends");
  if (stop?.keepAlive && (stop.then !== "hang" || stop.at === "start")) {
    return ["stop", '"keepAlive" needs "then: hang", at a share of the body. Remove it.'];
  }
  const unsent = stop?.at === "start" && actions.find((key) => key !== "stop");
  if (unsent) return lost(unsent, '"stop" at the start sends nothing');
  if (error && body !== undefined) return lost("error", '"body" replaces the whole body');

  const replaced = replacesReply(fault) && given([...CHANGES, "frames"]);
  if (replaced) {
    const by = body === undefined ? (error ? "error" : `status: ${status}`) : "body";
    return lost(replaced, `"${by}" replaces the reply`);
  }
  const unused = frames && !frames.some((frame) => "healthy" in frame) && given(CHANGES);
  if (unused) return lost(unused, '"frames" has no "healthy" part');

  const ofCalls = (["callId", "callArguments"] as const).find((key) => reply?.[key] !== undefined);
  if (ofCalls && reply?.dropCalls) return lost("reply", '"dropCalls" leaves no call', ofCalls);
  const both = remove.find((path) => Object.hasOwn(set, path));
  return both === undefined ? bytesFlaw(fault) : lost("remove", `"set" puts ${both} back`);
}
