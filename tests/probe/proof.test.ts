import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resultIn, statedError } from "../../harness/subjects/command/result.ts";
import { seeded } from "../support/property.ts";
import { agent, probeHere } from "./probing.ts";

const scenario = ["401"];
/** Asks once. `text` is the answer, or empty. */
const asking = (rest: string) =>
  agent(`const r = await ask(); const body = await r.json();
    const text = body.choices?.[0]?.message.content ?? ""; ${rest}`);
const OK = `console.log(JSON.stringify({ status: "ok", answer: text }));`;

describe("words in the output never prove an error", () => {
  it.each([
    ["a log on standard error", `console.error("http", r.status, JSON.stringify(body)); ${OK}`],
    ["a log on standard output", `console.log("http", r.status, JSON.stringify(body)); ${OK}`],
    ["a log of errors alone", `r.ok || console.error("Request failed"); ${OK}`],
    ["a log, and an empty answer", `console.log("INFO status", r.status); console.log(text);`],
  ])("with %s", async (_, rest) => {
    expect((await probeHere(asking(rest), { scenario })).seen[401]).toBe("fail silent");
  });

  it("and in the answer's place they are a warning that says how to state one", async () => {
    const polite = asking(`console.log(text || "Sorry, that failed.");`);
    const { seen, row } = await probeHere(polite, { scenario });
    expect(seen[401]).toBe("warn silent");
    expect(row("401").reason).toMatch(/--status-path or --error-line/);
    const stated = await probeHere(polite, { scenario, errorLine: "^Sorry" });
    expect(stated.seen[401]).toBe("pass raised");
  });
});

it.each(["log", "error"])("does not take an answer in console.%s's log for one", async (log) => {
  const drops = agent(`
    let r = await ask(); const first = r.ok;
    if (!first) r = await ask();
    const body = await r.json();
    console.${log}("DEBUG", JSON.stringify(body));
    console.log(first ? body.choices[0].message.content : "");`);
  expect((await probeHere(drops, { scenario: ["500-once"] })).seen["500-once"]).toBe("fail silent");
});

describe("an agent that prints JSON", () => {
  const contract = { statusPath: "$.status", answerPath: "$.answer" };

  it("is judged by the status that the user names", async () => {
    const mixed = asking(`
      console.log(JSON.stringify({ level: "debug", status: r.status }));
      const status = r.status === 401 ? "error" : "ok";
      console.log(JSON.stringify({ status, answer: text, error: body.error }, null, 2));`);
    const { seen } = await probeHere(mixed, { scenario: ["401", "400"], ...contract });
    expect(seen).toEqual({ healthy: "pass answered", 401: "pass raised", 400: "fail silent" });
  });

  it("is not judged by a status in its structured log", () => {
    const printed = (...values: object[]) => ({
      stdout: values.map((value) => JSON.stringify(value)).join("\n"),
      stderr: "",
    });
    const errorIn = (run: object[], healthy: object[]) =>
      statedError(printed(...run), printed(...healthy), contract)?.message;
    const [ok, log] = [{ status: "ok" }, { level: "warn", status: 401 }];
    expect(errorIn([ok, log], [ok])).toBeUndefined();
    expect(errorIn([{ level: 50, status: 401 }], [ok])).toBeUndefined();
    expect(errorIn([{ status: "error" }, log], [ok, log])).toBe('$.status is "error"');
    expect(errorIn([log], [{ level: "info", ...ok }])).toBe("$.status is 401");
  });

  it.each([
    [{ statusPath: "$.id" }, /differs between two healthy runs/],
    [{ answerPath: "$.text" }, /answer is not at \$\.text/],
    [{ errorLine: "answer" }, /a healthy run prints a line that matches/],
  ])("gets one message for a contract that its healthy run breaks: %o", async (wrong, message) => {
    const command = asking(`console.log(JSON.stringify({ id: process.pid, answer: text }));`);
    await expect(probeHere(command, { scenario, ...wrong })).rejects.toThrow(message);
  });

  it("has its result found among any log lines", () => {
    const logs = fc.array(fc.constantFrom("[INFO] {", "{", "}", "]", "[12:00] done", "", "  {}"));
    const result = fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.jsonValue({ maxDepth: 2 }));
    const property = fc.property(logs, result, fc.constantFrom(0, 2), (before, value, spaces) => {
      const text = JSON.stringify(value, null, spaces);
      expect(resultIn([...before, text, "[INFO] done"].join("\n"))).toEqual(JSON.parse(text));
    });
    fc.assert(property, seeded());
  });
});
