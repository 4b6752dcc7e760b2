/** The project's own words. Each is defined here and nowhere else. */
export const TERMS: Record<string, string> = {
  Finding:
    "One thing that a framework does, with one cause. It is counted once, however many scenarios and modes show it.",
  Harm: "What a failure or a warning does to you, such as a tool that runs twice or a wrong answer. The six kinds are listed under Harm.",
  Scenario:
    "One test. It is a file that holds a task, its tools, the model's script, any provider faults, and what counts as right.",
  Arena: "A set of scenarios that answer one question.",
  Harness:
    "The part of Wirebench that starts the frameworks, runs their tools and judges each run.",
  Adapter:
    "The code that connects one framework to the harness, written as its quickstart would be.",
  Trial: "One run of one adapter on one scenario, in one mode and with one profile.",
  Trace: "The record of a trial: all that the gateway saw, and how the run ended.",
  Mode: 'An API and a way of calling it, such as "Anthropic, streamed".',
  Profile:
    "The settings of a trial: default or hardened. Default means the library's own defaults.",
  Hardened: "With documented settings and small workarounds added, to fix failures.",
  Outcome: "What the caller got, such as the answer or an error.",
  Verdict: "Whether that outcome was right in the scenario: pass, warn, fail or info.",
  Control: "A hand-written loop with no library and no retry. Costs are compared with it.",
  "Add-on": "A library that is used on top of a framework, and is measured together with it.",
};
