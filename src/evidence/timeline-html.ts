// Plain text and no component, so that the build and the browser draw a timeline in the same way.
import { escapeText } from "entities/escape";
import type { Trace } from "../../harness/schema/trace.ts";
import { clip, seconds, visible } from "../data/words.ts";
import type { Step } from "./step.ts";
import { reportText, storyOf, type Opening } from "./story.ts";

const ENDINGS = {
  returned: "The run returned",
  raised: "The run raised an error",
  exhausted: "The run said that its budget was spent",
  hung: "The run had not ended, and was stopped",
  crashed: "The process crashed",
};

/** What the caller got beside an error's message: a traceback's notes, and earlier error events. */
function besideError({ error }: Trace["ending"]): Step["parts"] {
  const lines = Object.entries(error?.properties ?? {})
    .filter(([path]) => /__notes__|^delivered/.test(path))
    .map(
      ([path, value]) => `${path}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
  return lines.length > 0 ? [{ label: "beside the error", text: clip(lines.join("\n"), 900) }] : [];
}

function lastStep({ ending }: Trace): Step {
  const turns = (ending.earlierTurns ?? []).map((report, index) => ({
    label: `turn ${index + 1} ${report.status}`,
    text: reportText(report),
  }));
  return {
    kind: "note",
    at: ending.at,
    head: ENDINGS[ending.status],
    parts: [
      ...turns,
      { label: "the caller got", text: reportText(ending) },
      ...besideError(ending),
      ...(ending.hint ? [{ label: "on a closer look", text: clip(ending.hint, 900) }] : []),
    ],
  };
}

/** Every text from a trace goes through this, and so stays text. */
const tag = (name: string, text: string) => `<${name}>${escapeText(visible(text))}</${name}>`;

function stepHtml({ kind, at, head, detail, parts }: Step): string {
  const pairs = parts.map(({ label, text }) => tag("dt", label) + tag("dd", text)).join("");
  const pieces = [
    at !== undefined && tag("time", seconds(at)),
    tag("b", head),
    detail && tag("small", detail),
    pairs && `<dl>${pairs}</dl>`,
  ];
  return `<li class="${kind}">${pieces.filter(Boolean).join(" ")}</li>`;
}

export function timelineHtml(trace: Trace, earlier: Opening | undefined): string {
  const steps = [...storyOf(trace, earlier), lastStep(trace)];
  return `<ol class="timeline">${steps.map(stepHtml).join("")}</ol>`;
}
