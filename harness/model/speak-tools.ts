import { exactJson } from "../base/exact-integer.ts";
import { alternativesUnder, isRequired, propertiesOf, sampleOf } from "../base/json-schema.ts";
import { asText, tryParseJson } from "../base/json.ts";
import type { Prompt } from "../prompt/prompt.ts";
import { callsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Call } from "../scenarios/script-schema.ts";
import { withDefaults, type FieldPath } from "../tools/arguments.ts";
import { findDelegation, findFinalAnswerTool, findOutputTool } from "./control-tools.ts";
import type { Move } from "./next-move.ts";
import { declineText, type Utterance } from "./utterance.ts";

type Kind = Utterance["kind"];

/** The request with only the tools that `tool_choice` lets the model call. */
function callable(prompt: Prompt): Prompt {
  const { toolChoice, tools } = prompt;
  if (toolChoice === "none") return { ...prompt, tools: [] };
  if (typeof toolChoice === "string") return prompt;
  return { ...prompt, tools: tools.filter(({ name }) => name === toolChoice.name) };
}

function oneCall(kind: Kind, name: string, args: string, text: string | null = null): Utterance {
  return { kind, text, calls: [{ name, arguments: args }] };
}

/** Ends the turn with `text`, in the way that the request asks for. `json` is its value, if any. */
function finish(scenario: Scenario, prompt: Prompt, kind: Kind, text: string, json?: unknown) {
  const structured = scenario.output !== undefined && kind === "answer";
  const output = structured ? findOutputTool(scenario, prompt) : undefined;
  if (output) {
    const args = output.wrapper ? `{${JSON.stringify(output.wrapper)}:${text}}` : text;
    return oneCall(kind, output.tool.name, args);
  }
  const final = findFinalAnswerTool(scenario, prompt);
  if (final) {
    const parameter = propertiesOf(final.parameters)[0]?.[0] ?? "answer";
    return oneCall(kind, final.name, exactJson({ [parameter]: json ?? text }));
  }
  const ending = prompt.tools.find(({ name }) => scenario.answerTools.includes(name));
  if (ending) {
    const args = json ?? sampleOf({ type: "object", ...ending.parameters }, text);
    return oneCall(kind, ending.name, exactJson(args));
  }
  const [forced] = prompt.toolChoice === "auto" || scenario.scriptedCallsOnly ? [] : prompt.tools;
  if (forced) {
    // Made to call a tool when it would rather answer, it repeats a call that it knows to be good.
    const known = callsOf(scenario).find(
      ({ tool, until }) => tool === forced.name && until === "result",
    );
    const sample = () => JSON.stringify(sampleOf({ type: "object", ...forced.parameters }, text));
    return oneCall("calls", forced.name, known ? argumentsOf(scenario, prompt, known) : sample());
  }
  if (prompt.format && !scenario.output && json === undefined) {
    const { schema } = prompt.format;
    const value = schema ? sampleOf(schema, text) : { answer: text };
    return { kind, text: JSON.stringify(value), calls: [] };
  }
  return { kind, text, calls: [] };
}

/** A strict schema makes every parameter required, so the model spells out the defaults. */
function argumentsOf(scenario: Scenario, prompt: Prompt, call: Call): string {
  if (call.raw !== undefined) return call.raw;
  const declared = scenario.tools.find(({ name }) => name === call.tool)?.parameters ?? {};
  const offered = prompt.tools.find(({ name }) => name === call.tool)?.parameters ?? {};
  const isDemanded = (path: FieldPath, name: string) =>
    path
      .reduce((schemas, key) => alternativesUnder(schemas, key, offered), [offered])
      .some((object) => isRequired(object, name));
  return exactJson(withDefaults(declared, call.args ?? {}, isDemanded));
}

export function speakTools(scenario: Scenario, request: Prompt, move: Move): Utterance {
  const prompt = callable(request);
  const decline = (because: string) => {
    const declined = declineText(because);
    return { ...finish(scenario, prompt, "decline", declined), declined };
  };
  switch (move.kind) {
    case "calls": {
      const has = (tools: { name: string }[], call: Call) =>
        tools.some((t) => t.name === call.tool);
      const absent = move.calls.find(
        (call) =>
          prompt.tools.length === 0 || (has(scenario.tools, call) && !has(prompt.tools, call)),
      );
      if (absent) return decline(`I was not given ${absent.tool}`);
      const calls = move.calls.map((call) => ({
        name: call.tool,
        arguments: argumentsOf(scenario, prompt, call),
        scripted: call,
      }));
      return { kind: "calls", text: move.say ?? null, calls };
    }
    case "delegate": {
      const mechanism = scenario.team?.mechanism;
      if (mechanism === "graph") return finish(scenario, prompt, "delegation", move.message);
      const call = findDelegation(scenario, prompt, move.to, move.message);
      if (!call) return decline(`I was not given ${move.to}`);
      // A handoff passes on the conversation, so the message is said aloud.
      const text = mechanism === "handoff" ? move.message : null;
      const second = move.also && findDelegation(scenario, prompt, move.also, move.message);
      const calls = [call, second || []]
        .flat()
        .map(({ name, args }) => ({ name, arguments: JSON.stringify(args) }));
      return { kind: "delegation", text, calls };
    }
    case "tasks": {
      const calls: Utterance["calls"] = [];
      for (const { to, message } of move.tasks) {
        const call = findDelegation(scenario, prompt, to, message);
        if (!call) return decline(`I was not given ${to}`);
        calls.push({ name: call.name, arguments: JSON.stringify(call.args) });
      }
      return { kind: "calls", text: move.say ?? null, calls };
    }
    case "answer": {
      const json = typeof move.answer === "string" ? undefined : move.answer;
      return finish(scenario, prompt, "answer", asText(move.answer), json);
    }
    case "badAnswer":
      return finish(scenario, prompt, "answer", move.text, tryParseJson(move.text));
    case "decline":
      return decline(move.because);
  }
}
