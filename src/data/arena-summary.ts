import { tallies, tallySubject } from "./content.ts";
import { countFrameworks, isFramework, type Adapter } from "./dataset.ts";
import { frameworkOverheads, OVERHEAD_ARENA } from "./overhead.ts";
import { data } from "./site.ts";
import { count, times } from "./words.ts";

/** A sentence that is true of any arena, for those with no prose of their own. */
export function plainSummary(arena: string): string {
  const verdicts = ({ id }: Adapter) =>
    data
      .trialsOf(id)
      .flatMap((t) => (t.arena === arena && t.profile === "default" ? t.verdict : []));
  const runs = data.adapters.filter((each) => isFramework(each) && verdicts(each).length > 0);
  if (runs.length === 0) return "Not measured for any framework.";
  const failing = runs.filter((each) => verdicts(each).includes("fail"));
  const scenarios = count(data.scenariosIn(arena).length, "scenario");
  return `${tallySubject(countFrameworks(failing), countFrameworks(runs))} failed a trial of the ${scenarios} here.`;
}

/** An arena's finding in one sentence. */
export function arenaSummary(arena: string): string {
  const [least, most] = [frameworkOverheads[0], frameworkOverheads.at(-1)];
  if (arena === OVERHEAD_ARENA && least && most && least !== most) {
    return `Frameworks send from ${times(least.ratio)} to ${times(most.ratio)} the prompt tokens of a hand-written loop.`;
  }
  const own = tallies.filter((tally) => tally.arena === arena);
  const tally = own.find(({ found }) => found.length > 0) ?? own[0];
  return tally ? `${tally.sentence}.` : plainSummary(arena);
}
