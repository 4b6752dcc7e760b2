import { isRecord } from "../../base/json.ts";
import { tellsOfTrouble } from "../../model/find-value.ts";
import { withOwnNames } from "../../model/mcp-names.ts";
import { textOf } from "../../prompt/prompt.ts";
import { reads } from "../../prompt/reading.ts";
import { positionsOf } from "../../scenarios/scenario.ts";
import type { Facts } from "../../schema/facts.ts";
import type { EventOf } from "../../schema/trace.ts";
import type { Tool } from "../../tools/definition.ts";
import { isBasic, takesNull } from "../../tools/field.ts";
import { lostInSchema } from "../lost-in-schema.ts";
import { isBefore, type TrialRecord } from "../record.ts";

/** Enough of an image's base64 to know it by, if a framework cuts the text short. */
const BASE64_START = 40;

const toolOf = ({ scenario }: TrialRecord, run: EventOf<"tool">): Tool | undefined =>
  scenario.tools.find(({ name }) => name === run.name);

/** What the next request made of a native value or an image. Undefined for any other result. */
export function resultSentAs(record: TrialRecord, run: EventOf<"tool">): Facts["resultSentAs"] {
  const { value, image } = toolOf(record, run) ?? {};
  if (!run.ok || (value === undefined && !image)) return undefined;
  const next = record.accepted.find(({ event }) => isBefore(record, run, event));
  if (!next) return "nothing";
  const positions = positionsOf(record.scenario);
  const seen = next.event.sightings.find(({ step, call }) =>
    positions.some((at) => at.step === step && at.written.calls?.[call]?.tool === run.name),
  );
  if (seen?.saw === "result") return image ? "image" : "value";
  if (image && reads(textOf(next.prompt.messages), image.base64.slice(0, BASE64_START))) {
    return "base64";
  }
  if (seen?.text === undefined) return "nothing";
  return tellsOfTrouble(seen.text, value) ? "error" : "other";
}

/** A tool got null where its type has none, so its body would not see the default. */
function gotNull(record: TrialRecord): boolean {
  return record.toolRuns.some((run) =>
    Object.entries(toolOf(record, run)?.parameters ?? {}).some(
      ([name, field]) => isRecord(run.args) && run.args[name] === null && !takesNull(field),
    ),
  );
}

export function toolDataFacts(record: TrialRecord): Facts {
  const { scenario, accepted, toolRuns } = record;
  const sentAs = toolRuns.map((run) => resultSentAs(record, run)).find(Boolean);
  const isRich = scenario.tools.some(({ parameters }) => !Object.values(parameters).every(isBasic));
  const lost =
    isRich && accepted[0]
      ? lostInSchema(scenario, withOwnNames(scenario, accepted[0].prompt).prompt)
      : [];
  return {
    ...(sentAs && { resultSentAs: sentAs }),
    ...(gotNull(record) && { toolGotNull: true }),
    ...(lost.length > 0 && { lostInSchema: lost.join(", or ") }),
  };
}
