import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import { auditSite } from "../../harness/site/audit.ts";
import { publish } from "../../harness/site/out-folder.ts";
import { tokensFor } from "../../src/data/cost.ts";
import {
  atRoot,
  BASE,
  documentAt,
  filesIn,
  folder,
  ORIGIN,
  read,
  results,
  underBase,
} from "./fixture.ts";

describe("the built files", () => {
  test.each([
    ["at the root", atRoot],
    ["under a base path", underBase],
  ])(
    "%s, no link or anchor is broken, nothing loads from elsewhere, and weights are in budget",
    (_where, site) => {
      const { problems, links } = auditSite(site);
      expect(problems.slice(0, 10)).toEqual([]);
      expect(links).toBeGreaterThan(1000);
    },
  );

  test("the audit notices each of those faults", async () => {
    const [built, out] = [join(folder, "faulty"), join(folder, "faulty-out")];
    mkdirSync(join(built, "findings"), { recursive: true });
    const heavy = randomBytes(110_000).toString("base64");
    writeFileSync(join(built, "findings", "index.html"), `<p>${heavy}</p>`);
    writeFileSync(
      join(built, "index.html"),
      '<a href="/b/gone/">1</a><a href="/b/findings/#gone">2</a><a href="/findings/">3</a><img src="https://example.org/a.png">',
    );
    await publish(built, out, "/b/");
    expect(auditSite(out).problems.toSorted()).toEqual(
      [
        /over the budget/,
        /\/b\/findings\/#gone/,
        /\/b\/gone\//,
        /links to \/findings\//,
        /another host/,
      ].map((p) => expect.stringMatching(p)),
    );
  });

  test("the results fit their published schema", () => {
    const fits = new Ajv2020({ strict: false, validateFormats: false }).compile(
      JSON.parse(read("data/results.schema.json")),
    );
    expect(fits(JSON.parse(read("data/results.json"))), JSON.stringify(fits.errors)).toBe(true);
    expect(fits({ formatVersion: 1 })).toBe(false);
  });

  test("the CSV has every trial, and a formula in it is text", () => {
    const csv = read("data/trials.csv");
    expect(csv.match(/^(vanilla|vercel-ai|echo|absent|liar),/gm)).toHaveLength(
      loadResults(results).trials.length,
    );
    expect(csv).toContain("'=SUM(A1)");
    expect(csv).not.toMatch(/(^|,)"?=/m);
  });

  test("no page, badge or table holds a raw terminal escape or a trace's markup", () => {
    for (const path of [".html", ".svg", ".csv"].flatMap((ending) => filesIn(atRoot, ending))) {
      expect(
        ["\u001b", "\u202e"].filter((char) => read(path).includes(char)),
        path,
      ).toEqual([]);
      if (path.endsWith(".csv")) continue;
      expect(
        documentAt(path).querySelector("script:not([src]), [onerror], a[href=x]"),
        path,
      ).toBeNull();
    }
    expect(read("badges/echo.svg")).toContain("Echo &lt;b&gt;loop");
  });

  test("the sitemap and social cards point at pages that exist", () => {
    const pathOf = (address: string) =>
      address.replace(ORIGIN + BASE, "").replace(/(^|\/)$/, "$1index.html");
    const listed = [...read("sitemap-0.xml", underBase).matchAll(/<loc>(.*?)<\/loc>/g)].map(
      ([, each = ""]) => each,
    );
    expect(listed).toContain(`${ORIGIN}${BASE}findings/transport/`);
    for (const address of listed) {
      const page = parseHTML(read(pathOf(address), underBase).split("</head>")[0]).document;
      expect(page.querySelector("link[rel=canonical]")?.getAttribute("href")).toBe(address);
      expect(page.querySelector("meta[name=description]")?.getAttribute("content")).toBeTruthy();
      const card = page.querySelector('meta[property="og:image"]')?.getAttribute("content") ?? "";
      expect(existsSync(join(underBase, pathOf(card))), card).toBe(true);
    }
  });

  test("the calculator adds up measured calls, and extends them by the mean step", () => {
    expect([1, 3, 5].map((turns) => tokensFor([100, 110, 140], turns))).toEqual([100, 350, 690]);
  });
});
