import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { loadResults, loadTrace } from "../../harness/results/load.ts";
import { eventsOf } from "../../harness/schema/trace.ts";
import { copyOfProject } from "../support/checkout.ts";
import { folderWith } from "../support/files.ts";

const toy = join(projectRoot, "tests", "fixtures", "toy");

/** The project as it is, with one folder more. */
function projectWithToy(): string {
  const root = copyOfProject();
  cpSync(join(toy, "wire"), join(root, "harness", "wire", "toy"), { recursive: true });
  return root;
}

/** Copies of an arena's scenarios that name their modes to keep a run short, set to run in all. */
function inEveryMode(arena: string): Record<string, string> {
  const folder = join(projectRoot, "harness", "arenas", arena);
  const named = /modes: \[plain, stream, responses.*/;
  const copies = readdirSync(folder).flatMap((name) => {
    const text = readFileSync(join(folder, name), "utf8");
    if (/^modes:/m.test(text) && !named.test(text)) return [];
    return [[`more_${arena}/${name}`, text.replace(named, "modes: all")]];
  });
  return Object.fromEntries(copies);
}

it("runs the built-in scenarios on an API that is one new folder", async () => {
  const root = projectWithToy();
  const out = join(root, "results");
  const scenario = { task: "Go.", modes: "all", script: [{ answer: "It is done." }] };
  const own = folderWith({
    ...inEveryMode("transport"),
    ...inEveryMode("resilience"),
    "cut.yaml": { ...scenario, title: "Cut", faults: [{ reply: { finish: "length" } }] },
    "busy.yaml": { ...scenario, title: "Busy", faults: [{ error: { kind: "overloaded" } }] },
  });
  await execa(process.execPath, [
    ...[join(root, "bin", "wirebench.js"), "measure", "--strict", "--out", out, "--api", "toy"],
    ...["--adapters", join(toy, "adapters"), "--adapter", "toy-client", "--scenarios", own],
    ...["--arena", "transport,resilience,more_transport,more_resilience,custom"],
  ]);
  const { trials, errors } = loadResults(out);
  expect(errors).toEqual([]);
  expect(new Set(trials.map(({ mode, api, stream }) => [mode, api, stream].join()))).toEqual(
    new Set(["toy,toy,false", "toy-stream,toy,true"]),
  );

  const both = (id: string) => trials.filter((trial) => trial.scenario === id);
  const twice = (expected: object) => [expected, expected];
  expect(both("healthy")).toMatchObject(twice({ verdict: "pass", attempts: 1 }));
  expect(both("429-once")).toMatchObject(twice({ outcome: "answered", attempts: 2 }));
  expect(both("500-once")).toMatchObject(twice({ outcome: "raised", verdict: "warn" }));
  expect(both("retry-after-3")).toMatchObject(twice({ outcome: "answered", verdict: "warn" }));
  expect(both("cut")).toMatchObject(twice({ facts: { error: "Error: The reply was cut off." } }));
  expect(both("busy")).toMatchObject(twice({ facts: { error: "Error: 529: overloaded" } }));

  const resilience = trials.filter(({ arena }) => arena.endsWith("resilience"));
  expect(resilience.length).toBeGreaterThanOrEqual(16);
  expect(resilience.filter(({ outcome }) => outcome !== "answered")).toEqual([]);
  expect(both("res-02")).toMatchObject(twice({ facts: { feedbackNamesTool: true } }));

  const [refused] = eventsOf(loadTrace(out, both("400")[0]!.trace!), "request");
  expect(refused!.response.body).toBe('{"oops":"Something broke."}');
});
