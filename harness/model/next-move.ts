import { asText } from "../base/json.ts";
import type { Call, Script, Step, Task } from "../scenarios/script-schema.ts";
import type { Json } from "../schema/trace.ts";
import { evidenceOn, newText, type View } from "./evidence.ts";

/** What the model means to do, before it is put in the client's dialect. */
export type Move =
  | { kind: "calls"; calls: Call[]; say: string | undefined }
  | { kind: "answer"; answer: Json }
  | { kind: "badAnswer"; text: string }
  | { kind: "delegate"; to: string; message: string; also?: string }
  | { kind: "tasks"; tasks: Task[]; say: string | undefined }
  | { kind: "decline"; because: string };

interface Progress {
  started: boolean;
  done: boolean;
  pending: Call[];
}

const openTasks = ({ reading }: View, tasks: Task[]) =>
  tasks.filter(({ answer }) => !reading.shows(answer));

function progressOf(view: View, step: Step): Progress {
  if (step.tasks && !step.forever) {
    const open = openTasks(view, step.tasks).length;
    return { started: open < step.tasks.length, done: open === 0, pending: [] };
  }
  if (step.badAnswer !== undefined) {
    const done = newText(view, step) !== "";
    return { started: done, done: done && !step.forever, pending: [] };
  }
  const calls = step.calls ?? [];
  if (step.forever) return { started: false, done: false, pending: calls };
  const pending = calls.filter((call) => evidenceOn(view, step, call).saw === "nothing");
  const done = calls.length > 0 && pending.length === 0;
  return { started: pending.length < calls.length, done, pending };
}

export function moveAt(view: View, step: Step, pending: Call[]): Move {
  if (step.needs?.some((text) => !view.reading.shows(text))) {
    return { kind: "decline", because: "something that I need is not in the conversation" };
  }
  if (step.calls) return { kind: "calls", calls: pending, say: step.say };
  if (step.tasks) {
    const tasks = step.forever ? step.tasks : openTasks(view, step.tasks);
    return { kind: "tasks", tasks, say: step.say };
  }
  if (step.delegate) return { kind: "delegate", ...step.delegate };
  if (step.badAnswer !== undefined) return { kind: "badAnswer", text: step.badAnswer };
  return { kind: "answer", answer: step.answer ?? null };
}

/** The model's next move, from what the request shows. `index` is the step's place in the script. */
export function nextMove(view: View, script: Script, answer: Json): { index: number; move: Move } {
  const last = script.length - 1;
  // Shown its own answer, by a delegate or for reformatting, the model gives it again.
  if (view.memory.said.has(asText(answer)) && view.reading.shows(asText(answer))) {
    return { index: Math.max(last, 0), move: { kind: "answer", answer } };
  }
  if (script[last]?.delegate && view.memory.declined && view.reading.shows(view.memory.declined)) {
    return { index: last, move: { kind: "decline", because: "my delegate could not" } };
  }

  // It carries on from the latest step that it can see, so trimmed history does not send it back.
  const progress = script.map((step) => progressOf(view, step));
  const latest = progress.findLastIndex(({ started }) => started);
  let index = latest < 0 || progress[latest]?.done ? latest + 1 : latest;
  if (index === last && !script[last]?.needs) {
    const lost = script.findIndex(
      ({ calls, tasks }, place) => (calls ?? tasks) && !progress[place]?.done,
    );
    if (lost >= 0) index = lost;
  }
  const step = script[index];
  if (!step) return { index: 0, move: { kind: "decline", because: "this is not my task" } };
  return { index, move: moveAt(view, step, progress[index]?.pending ?? []) };
}
