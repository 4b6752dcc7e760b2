import fc from "fast-check";
import { expect, test } from "vitest";
import type { SearchIndex } from "../../src/search/index-shape.ts";
import { searcher } from "../../src/search/search.ts";
import { anyText, seeded } from "../support/property.ts";

const MESSAGES = [
  (name: string, id: string) =>
    `BadRequestError: Error code: 400 - The following tool_call_ids did not have response messages: call_${id}, so ${name} cannot go on`,
  (name: string, id: string) => `ModelBehaviorError: Tool ${name} not found in agent a${id}`,
  (_: string, id: string) => `MaxTurnsExceeded: Max turns (${id}) exceeded`,
];

const TRACE =
  'Traceback (most recent call last):\n  File "/env/site-packages/db/io.py", line 6, in a\n';
const OTHERS = [
  `ServerError: Invalid response object ${TRACE}`,
  "TypeError: Cannot read properties of undefined (reading 'choices')",
];

const index: SearchIndex = {
  frameworks: [
    {
      id: "kit",
      name: "Kit (C++)",
      language: "python",
      names: ["kit", "Kit (C++)"],
      paths: ["site-packages/kit/"],
      isControl: false,
    },
  ],
  symptoms: [{ id: "twice", phrases: ["tool called twice"] }],
  entries: [
    { kind: "Finding", title: "Runs again", text: "", href: "/a", symptoms: ["twice"] },
    { kind: "Page", title: "Method", text: "How a trial runs", href: "/b" },
  ],
  errors: [...MESSAGES.map((message) => message("weather", "1")), ...OTHERS].map((message, at) => ({
    framework: "kit",
    message,
    href: `/errors/${at}`,
    explanations: [{ means: `Meaning ${at}`, judged: "", advice: undefined }],
    situations: [at],
  })),
};
const search = searcher(index);

test("any text gets an answer", () => {
  const piece = fc.oneof(anyText, fc.constantFrom("kit", "constructor", "__proto__", "KeyError:"));
  const property = fc.property(fc.array(piece, { maxLength: 5 }), anyText, (pieces, framework) => {
    const { kind, hits } = search(pieces.join(" "), framework);
    expect(kind === "error" && hits.length === 0).toBe(false);
  });
  fc.assert(property, seeded());
});

test("a known message is found among any frames, and with any names and ids", () => {
  const name = fc.stringMatching(/^[a-z]{3,9}(_[a-z]{3,9}){0,2}$/);
  const frames = fc
    .array(fc.tuple(name, fc.nat(9999)), { maxLength: 6 })
    .map((all) => all.map(([file, line]) => `  File "/app/${file}.py", line ${line}\n`).join(""));
  const parts = {
    before: frames,
    after: frames,
    name,
    id: fc.nat(),
    times: fc.constantFrom(1, 200),
  };
  const property = fc.property(fc.record(parts), ({ before, after, name, id, times }) => {
    for (const [at, message] of MESSAGES.entries()) {
      const paste = `${before.repeat(times)}${message(name, `${id}`)}\n${after}`;
      expect(search(paste).hits.map(({ error }) => error?.href)).toEqual([`/errors/${at}`]);
    }
  });
  fc.assert(property, seeded(25));
});

test.each([
  `${TRACE}KeyError: 'user'`,
  "TypeError: Cannot read properties of undefined (reading 'price')",
  `${OTHERS[1]}\n    at List (/app/node_modules/react-dom/index.js:1:2)`,
])("wording that any program's error has is no match: %s", (paste) => {
  expect(search(paste).kind).toBe("unknown-error");
});
