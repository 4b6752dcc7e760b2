import { arenaSummary } from "../../data/arena-summary.ts";
import { tallies, wordsOf } from "../../data/content.ts";
import { findings, findingsOn } from "../../data/findings.ts";
import { scenarioName } from "../../data/dataset.ts";
import { raisedErrors } from "../../data/errors.ts";
import { arenaLink, evidenceLink, frameworkLink, scenarioLink } from "../../data/links.ts";
import { data } from "../../data/site.ts";
import { visible } from "../../data/words.ts";

export interface Entry {
  kind: "Framework" | "Arena" | "Finding" | "Scenario" | "Error";
  title: string;
  text: string;
  /** Words that find it, and are not shown. */
  names?: string;
  href: string;
  cause?: { title: string; href: string } | undefined;
}

const plain = (text: string) => text.replaceAll("`", "");

const entries: Entry[] = [
  ...data.adapters.map(({ id, name, summary = "", packages = {} }): Entry => ({
    kind: "Framework",
    title: name,
    text: plain(summary),
    names: `${id} ${Object.keys(packages)[0] ?? ""}`,
    href: frameworkLink(id),
  })),
  ...data.arenas.map(({ id, title, question }): Entry => ({
    kind: "Arena",
    title,
    text: `${question} ${plain(arenaSummary(id))}`,
    names: id,
    href: arenaLink(id),
  })),
  ...tallies.map(({ sentence, text, href }): Entry => ({
    kind: "Finding",
    title: plain(sentence),
    text,
    href,
  })),
  ...findings.map(({ adapter, title, opening, href }): Entry => ({
    kind: "Finding",
    title: `${adapter.name}: ${plain(title)}`,
    text: wordsOf(opening),
    names: adapter.id,
    href,
  })),
  ...data.scenarios.map((scenario): Entry => ({
    kind: "Scenario",
    title: scenario.title,
    text: scenario.situation ?? "",
    names: scenarioName(scenario),
    href: scenarioLink(scenario),
  })),
  ...raisedErrors.map(({ adapter, message, trial: first, trials }): Entry => {
    // One message can have several causes, so the trial that is named must be the one explained.
    const trial = trials.find((each) => findingsOn(each).length > 0) ?? first;
    const [cause] = findingsOn(trial);
    return {
      kind: "Error",
      title: `${adapter.name}: ${data.scenarioOf(trial)?.title}`,
      text: message,
      names: adapter.id,
      href: evidenceLink(trial),
      cause: cause && { title: plain(cause.title), href: cause.href },
    };
  }),
];

export const GET = () =>
  new Response(
    JSON.stringify(entries, (_key, value: unknown) =>
      typeof value === "string" ? visible(value) : value,
    ),
  );
