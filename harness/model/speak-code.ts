import { isExactInteger } from "../base/exact-integer.ts";
import { isRecord, tryParseJson } from "../base/json.ts";
import type { Reading } from "../prompt/reading.ts";
import { argsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Call } from "../scenarios/script-schema.ts";
import { functionFor } from "./mcp-names.ts";
import type { Move } from "./next-move.ts";
import { declineText, type Utterance } from "./utterance.ts";

/** A code agent offers no tools, and asks in its prompt for code that ends in `final_answer(...)`. */
export function wantsCode({ prompt, text }: Reading): boolean {
  return prompt.tools.length === 0 && text.includes("<code>") && text.includes("final_answer(");
}

function python(value: unknown): string {
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (isExactInteger(value)) return value.$integer;
  if (Array.isArray(value)) return `[${value.map(python).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${python(key)}: ${python(item)}`);
  return `{${entries.join(", ")}}`;
}

const KEYWORDS = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield`.split(/\s+/);

const canBeNamed = (name: string) => /^[a-z_]\w*$/i.test(name) && !KEYWORDS.includes(name);

function callCode(call: Call): string {
  if (call.code) return call.code;
  const args = argsOf(call);
  if (args === undefined) return `print(${call.tool}(**${call.raw}`;
  if (!isRecord(args) || !Object.keys(args).every(canBeNamed)) {
    return `print(${call.tool}(**${python(args)}))`;
  }
  const named = Object.entries(args).map(([name, value]) => `${name}=${python(value)}`);
  return `print(${call.tool}(${named.join(", ")}))`;
}

const delegationCode = ({ to, message }: { to: string; message: string }) =>
  `print(${to}(task=${python(message)}))`;

function block(kind: Utterance["kind"], thought: string, code: string): Utterance {
  return { kind, text: `Thought: ${thought}\n<code>\n${code}\n</code>`, calls: [] };
}

const finish = (kind: Utterance["kind"], value: unknown) =>
  block(kind, "I can finish.", `final_answer(${python(value)})`);

function decline(because: string): Utterance {
  const declined = declineText(because);
  return { ...finish("decline", declined), declined };
}

export function speakCode(scenario: Scenario, reading: Reading, move: Move): Utterance {
  const offers = (name: string) => reading.text.includes(`${name}(`);
  const lacks = (name: string) => decline(`I was not given ${name}`);
  switch (move.kind) {
    case "calls": {
      const declared = (call: Call) => scenario.tools.some(({ name }) => name === call.tool);
      const named = (call: Call) => ({
        ...call,
        tool: functionFor(scenario, reading.text, call.tool),
      });
      const absent = move.calls.find((call) => declared(call) && !offers(named(call).tool));
      if (absent) return lacks(absent.tool);
      return block(
        "calls",
        move.say ?? "I will use a tool.",
        move.calls.map(named).map(callCode).join("\n"),
      );
    }
    case "delegate":
      if (scenario.team?.mechanism === "graph") return finish("delegation", move.message);
      if (!offers(move.to)) return lacks(move.to);
      return block("delegation", "I will delegate.", delegationCode(move));
    case "tasks": {
      const absent = move.tasks.find(({ to }) => !offers(to));
      if (absent) return lacks(absent.to);
      const code = move.tasks.map(delegationCode).join("\n");
      return block("calls", move.say ?? "I will delegate.", code);
    }
    case "answer":
      return finish("answer", move.answer);
    case "badAnswer":
      return finish("answer", tryParseJson(move.text) ?? move.text);
    case "decline":
      return decline(move.because);
  }
}
