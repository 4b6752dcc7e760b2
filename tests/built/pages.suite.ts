import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { axeViolations, SOON, useBrowser } from "../site/browser.ts";
import { UNANSWERED_CALLS, UNKNOWN_ERRORS } from "./queries.ts";
import { folder, hasSlow, read, results } from "./site.ts";

const frameworks = results.catalog.adapters.filter(({ control, addOnTo }) => !control && !addOnTo);

/** The paths that a list's visible links lead to, from the framework's id on. */
const pathsOf = (page: Page, links: string) =>
  page
    .locator(links)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((each) => each.getAttribute("href")?.replace(/^.*?\/frameworks\//, "") ?? ""),
    );

/** The traces that a finding's page gives as evidence. A failure with no finding links its trace. */
function evidenceOf(href: string): string[] {
  const page = /frameworks\/.*/.exec(href)?.[0];
  return (page ? read(page) : href).match(/(?<=\/evidence\/)[^"]+/g) ?? [];
}

const cardsOf = (page: Page) =>
  page.locator(".choice:visible").evaluateAll((cards) => cards.map(({ id }) => id));

describe("in a browser", () => {
  const { open, addressOf } = useBrowser(folder);

  async function ask(page: Page, query: string): Promise<string[]> {
    await page.getByRole("searchbox").fill("");
    await expect.poll(() => page.locator("#status").textContent(), SOON).toBe("");
    await page.getByRole("searchbox").fill(query);
    await page.locator("#status:not(:empty)").waitFor();
    return page.locator("#hits > li").allInnerTexts();
  }

  test("an error lists every finding that raises it, and a long trace survives a reload", async () => {
    const page = await open("search/");
    const frame = '  File "/srv/app/steps.py", line 7, in step\n    return inner(state)\n';
    const hits = await ask(page, UNANSWERED_CALLS.replace("\n", `\n${frame.repeat(150)}`));
    const own = hits.filter((hit) => hit.includes("LangGraph: "));
    expect(hits.slice(0, own.length)).toEqual(own);
    expect(own).toContainEqual(expect.stringMatching(/handoff/i));
    expect(own).toContainEqual(expect.stringMatching(/Has a measured fix[^]*(interrupt|cancel)/i));
    await page.reload();
    await expect.poll(() => page.locator("#hits > li").allInnerTexts(), SOON).toEqual(hits);
    await page.locator("#hits a").first().click();
    expect(await page.locator("samp.raised").first().innerText()).toContain("must be followed by");
    await page.goBack();
    await expect.poll(() => page.locator("#hits > li").allInnerTexts(), SOON).toEqual(hits);
  });

  test("words find symptoms and the site's own pages, and an unknown error finds nothing", async () => {
    const page = await open("symptoms/tool-ran-twice/");
    const twice = await pathsOf(page, ".found a");
    expect(twice.length).toBeGreaterThan(1);
    await page.goto(addressOf("search/"));
    await ask(page, "tool called twice");
    const first = (await pathsOf(page, "#hits a")).slice(0, twice.length + 3);
    expect(first).toEqual(expect.arrayContaining(twice));

    for (const [query, path] of [
      ["methodology", "methodology/"],
      ["cost calculator", "cost/"],
      ["which framework should I choose", "choose/"],
      ["download csv", "data/"],
    ] as const) {
      await ask(page, query);
      const href = await page.locator("#hits a").first().getAttribute("href");
      expect(new URL(href ?? "", page.url()).href, query).toBe(addressOf(path));
    }

    expect(await ask(page, UNKNOWN_ERRORS[0] ?? "")).toEqual([]);
    expect(await page.locator("#status").innerText()).toContain("not in these results");
  });

  test.runIf(hasSlow)("an infinite loop leads to the symptom, and not to the control", async () => {
    const hits = await ask(await open("search/"), "infinite loop");
    expect(hits[0]).toContain("The agent loops without end");
    expect(hits.slice(0, 5).join()).not.toContain("Hand-written loop");
  });

  test("the chooser lists what the results say of a setup", async () => {
    const page = await open("choose/");
    for (const { language, provider, stream, needs } of [
      { language: "python", provider: "anthropic", stream: true, needs: ["approval", "handoff"] },
      { language: "typescript", provider: "gemini", stream: false, needs: [] },
      { language: "typescript", provider: "compatible", stream: true, needs: ["structured"] },
      { language: "python", provider: "compatible", stream: true, needs: ["mcp"] },
    ]) {
      const query = { language, provider, stream: stream ? "yes" : "no", needs: needs.join() };
      await page.goto(addressOf(`choose/?${new URLSearchParams(query)}`));
      const api = provider === "compatible" ? "chat" : provider;
      const mode = api === "chat" ? "stream" : stream ? `${api}-stream` : api;
      const spoken = frameworks.filter((each) => each.language === language);
      const fit = spoken.filter(({ capabilities }) =>
        [mode, ...needs].every((id) => "via" in (capabilities[id] ?? {})),
      );
      expect(await cardsOf(page)).toEqual(fit.map(({ id }) => id));
      expect(await page.locator("#unfit dt").allTextContents()).toEqual(
        spoken.filter((each) => !fit.includes(each)).map(({ name }) => name),
      );

      const given = ["tool_calls", "async_tools", "plain", mode, ...needs];
      if (needs.includes("mcp")) given.push("mcp_stdio", "mcp_servers", "mcp_timeout");
      const met = results.catalog.scenarios
        .filter((each) => each.standsFor.includes(provider))
        .filter((each) => each.needs.every((need) => given.includes(need)))
        .map(({ arena, id }) => `${arena}/${id}`);
      for (const { id } of fit) {
        const failed = results.trials
          .filter((trial) => trial.adapter === id && trial.verdict === "fail")
          .filter((trial) => met.includes(`${trial.arena}/${trial.scenario}`));
        const rows = page.locator(`#${id} .found > li:not([hidden])`);
        const listed = await rows.evaluateAll((all) =>
          all.map((row) => ({
            href: row.querySelector("a")?.getAttribute("href") ?? "",
            fix: row.querySelector<HTMLElement>(".fix")?.dataset.fix ?? "",
          })),
        );
        const cited = listed.map(({ href }) => evidenceOf(href));
        const addressesOf = (trials: typeof failed) =>
          trials.map((t) => `${id}/${t.arena}/${t.scenario}.html#${t.mode}-${t.profile}`);
        // Every failure in just this setup is told, and nothing is told that has no failure behind it.
        const exact = failed.filter((trial) => trial.mode === mode && trial.profile === "default");
        expect(cited.flat(), id).toEqual(expect.arrayContaining(addressesOf(exact)));
        const possible = addressesOf(failed.filter((trial) => stream || !trial.stream));
        const baseless = listed.filter((_, at) => !cited[at]?.some((a) => possible.includes(a)));
        expect(baseless, id).toEqual([]);
        expect(await page.locator(`#${id} dd b`).allTextContents(), id).toEqual([
          `${listed.filter(({ fix }) => fix !== "caused").length}`,
          `${listed.filter(({ fix }) => fix !== "fixed" && fix !== "eased").length}`,
          expect.stringMatching(/^\d+\.\d\d×$/),
        ]);
      }
    }
  });

  test("a setup goes from the chooser to a framework's page, and survives Back and reload", async () => {
    const page = await open("");
    await page.locator('main a[href$="choose/"]').first().click();
    await page.getByLabel("Language").selectOption("python");
    await page.getByLabel("Provider").first().selectOption("anthropic");
    await page.getByRole("combobox", { name: "Streaming" }).selectOption("no");
    await page.locator('[name="needs"][value="handoff"]').check();
    await page.getByRole("combobox", { name: "Order" }).selectOption("hardened");
    const [cards, address] = [await cardsOf(page), page.url()];
    expect(cards).toContain("langgraph");
    expect(await page.locator("#unfit").innerText()).toContain("CrewAI");
    const left = await page.locator('.choice:visible [data-figure="hardened"] b').allInnerTexts();
    expect(left.map(Number)).toEqual(left.map(Number).toSorted((a, b) => a - b));
    await page.locator("#langgraph summary").click();
    const chosen = await pathsOf(page, "#langgraph .found a");

    await page.locator("#langgraph h3 a").click();
    await page.locator("#setup output:not(:empty)").waitFor();
    const narrowed = await pathsOf(page, "main > .found a");
    expect(narrowed).toEqual(expect.arrayContaining(chosen));
    const streamOnly = "langgraph/in-a-stream-a-cut-off-tool-call-runs-anyway.html";
    expect(narrowed).not.toContain(streamOnly);
    await page.getByRole("combobox", { name: "Streaming" }).selectOption("yes");
    const streamed = await pathsOf(page, "main > .found a");
    expect(streamed).toContain(streamOnly);
    await page.getByRole("combobox", { name: "Provider" }).selectOption("compatible");
    const compatible = await pathsOf(page, "main > .found a");
    expect(compatible).not.toEqual(streamed);
    await page.reload();
    await expect.poll(() => pathsOf(page, "main > .found a"), SOON).toEqual(compatible);

    await page.goBack();
    await expect.poll(() => cardsOf(page), SOON).toEqual(cards);
    await page.reload();
    await expect.poll(() => cardsOf(page), SOON).toEqual(cards);
    expect(page.url()).toBe(address);
    expect(await page.locator('[name="needs"][value="handoff"]').isChecked()).toBe(true);
  });

  test("without JavaScript, the chooser leads to every framework's findings", async () => {
    const page = await open("choose/", { javaScriptEnabled: false });
    expect(await page.locator(".choice:visible").count()).toBe(frameworks.length);
    await page.locator("#langgraph summary").click();
    await page.locator("#langgraph .found a").first().click();
    expect(await page.locator("h2").allInnerTexts()).toEqual(
      expect.arrayContaining(["What to do", "Why it happens", "Evidence"]),
    );
  });

  test("the matrix has a heading for each language, until it is filtered or sorted", async () => {
    const page = await open("");
    const matrix = page.locator("#arenas");
    const headings = () => matrix.locator("tr.language:visible").allInnerTexts();
    expect(await headings()).toEqual(expect.arrayContaining(["Python", "TypeScript"]));
    await matrix.getByRole("combobox", { name: "Language" }).selectOption("python");
    expect(await headings()).toEqual(["Python"]);
    await matrix.getByRole("button", { name: "Sort by Framework" }).click();
    expect(await headings()).toEqual([]);
  });

  test("a link to a comparison opens only the languages that it picks from", async () => {
    const page = await open("compare/?with=langgraph,crewai");
    const opened = () => page.locator("#compare details[open] > summary").allInnerTexts();
    await expect.poll(opened, SOON).toEqual([expect.stringContaining("Python")]);
  });

  test("no table makes the home page wider than the window", async () => {
    const page = await open("");
    for (const width of [360, 1280, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    }
  });

  test.each([
    "frameworks/langgraph/in-a-stream-a-cut-off-tool-call-runs-anyway.html",
    "symptoms/broken-conversation/",
    "causes/ai-sdk-empty-reply-ends-the-loop/",
    "errors/langgraph/",
  ])("/%s passes axe in the dark theme, and fits a phone", async (path) => {
    const page = await open(path, { colorScheme: "dark", viewport: { width: 360, height: 800 } });
    expect(await page.locator(".found, .finding").count()).toBeGreaterThan(0);
    await page
      .locator("details")
      .evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
    const violations = await axeViolations(page);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
  });
});
