import { describe, expect, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import { axeViolations, executablePath, SOON, useBrowser } from "./browser.ts";
import { results, underBase } from "./fixture.ts";

if (!executablePath) {
  const cure = "Put Chromium on PATH, or name it in WIREBENCH_CHROMIUM.";
  process.stderr.write(`The browser tests were skipped. ${cure}\n`);
  test.runIf(process.env.CI)("CI has a browser", () => expect.fail(cure));
}

const KINDS_OF_PAGE = [
  ...[
    "",
    "findings/",
    "frameworks/",
    "frameworks/vercel-ai/",
    "frameworks/echo/",
    "frameworks/absent/",
  ],
  ...["tool_use", "resilience", "transport", "context", "multi_agent"].map(
    (id) => `findings/${id}/`,
  ),
  ...["scenarios/transport/429-once.html", "evidence/echo/resilience/res-03.html"],
  ...[
    "compare/?with=vanilla,echo",
    "cost/",
    "search/?q=rate+limit",
    "errors/",
    "errors/echo/",
    "data/",
  ],
  ...["scenarios/", "evidence/echo/resilience/"],
  ...["choose/?provider=anthropic&needs=subagent", "symptoms/", "symptoms/not-retried/", "causes/"],
  "frameworks/vanilla/one-failed-request-ends-the-run.html",
  ...["methodology/", "providers/", "earlier-results/", "404.html"],
];

describe.skipIf(!executablePath)("in a browser", () => {
  const { open, look, addressOf } = useBrowser(underBase);

  test("a debugger pastes an error, and reaches its trace and its fix", async () => {
    const page = await open("search/");
    const { facts } =
      loadResults(results).trials.find(
        (t) => t.adapter === "echo" && t.scenario === "res-03" && t.verdict === "fail",
      ) ?? {};
    await page
      .getByRole("searchbox")
      .fill(`Uncaught ${facts?.error} at run (file:///app/agent.js:12:7)`);
    await page.locator("#hits a").first().click();
    await page.locator(".errors > :target").getByRole("link", { name: "See the trace" }).click();
    await page.waitForURL(/evidence\/echo\/resilience\/res-03\.html#plain-default/);
    expect(await page.locator("#plain-default .remedy").innerText()).toContain(
      "reportToolErrors: true",
    );
  });

  test("a maintainer goes from a cell to its trace, the adapter and the scenario file", async () => {
    const page = await open("findings/transport/");
    await page
      .locator('.trials [data-adapter="vercel-ai"] a[href$="429-once.html#responses-default"]')
      .filter({ visible: true })
      .click();
    expect(
      await page.getByRole("link", { name: "Dispute this finding" }).first().getAttribute("href"),
    ).toContain("/issues/new?");
    await page.getByRole("link", { name: "Adapter source" }).click();
    const source = () => page.locator("#source-adapter-ts pre").innerText();
    await expect.poll(source, SOON).toContain('from "ai"');
    await page.goBack();
    await page.getByRole("link", { name: "Scenario file" }).click();
    expect(await page.locator(".source pre").innerText()).toContain("status: 429");
  });

  test("filters and sorting survive a reload", async () => {
    const page = await open("findings/resilience/");
    const shown = () =>
      page
        .locator(".trials tr[data-adapter]:visible")
        .evaluateAll((rows) =>
          rows.map(
            (row) =>
              `${row.dataset.adapter} ${row.querySelector("th small:last-child")?.textContent}`,
          ),
        );
    const expectAfterReload = async (rows: string[]) => {
      await expect.poll(shown, SOON).toEqual(rows);
      await page.reload();
      await expect.poll(shown, SOON).toEqual(rows);
    };
    const sort = page.locator(".trials").getByRole("button", { name: "Sort by Framework" });
    await sort.dblclick();
    await expectAfterReload([
      "vercel-ai Responses",
      "vanilla Chat Completions",
      "echo Chat Completions",
    ]);
    await page.getByRole("combobox", { name: "Verdict" }).first().selectOption("fail");
    await expectAfterReload(["echo Chat Completions"]);
    await page.getByRole("combobox", { name: "Verdict" }).first().selectOption("pass");
    await page.getByRole("button", { name: "Gemini" }).first().click();
    await expectAfterReload(["vercel-ai Gemini", "vanilla Gemini"]);
    await page.getByRole("combobox", { name: "Language" }).first().selectOption("python");
    await expectAfterReload([]);
  });

  test("one click puts every table on one API, and a table that lacks it says so", async () => {
    const page = await open("findings/tool_use/?mode=stream");
    const table = page.locator("#the-mean-for-one-task");
    expect(await table.innerText()).toContain("was not measured in the way that you picked");
    await page.goto(addressOf("findings/resilience/?mode=stream"));
    const pressed = page
      .locator(".grid:has(.trials) .apis")
      .first()
      .getByRole("button", { pressed: true });
    expect(await pressed.allInnerTexts()).toEqual(["Chat Completions", "Streamed"]);
    await page.getByRole("button", { name: "Anthropic" }).first().click();
    expect(new URL(page.url()).search).toBe("?mode=anthropic-stream");
    const links = page.locator(
      '.trials [data-adapter="vercel-ai"]:visible td.pass > a:first-child',
    );
    expect(await links.first().getAttribute("href")).toMatch(/#anthropic-stream-default$/);

    // The last table has no streamed rows on this API, and can still leave that view.
    await page.goto(addressOf("findings/transport/?mode=anthropic-stream"));
    await page.getByRole("button", { name: "Anthropic" }).last().click();
    expect(new URL(page.url()).search).toBe("?mode=anthropic");
  });

  test("everything reads without JavaScript", async () => {
    const page = await open("findings/resilience/", { javaScriptEnabled: false });
    expect(await page.locator("select").first().isVisible()).toBe(false);
    await page.locator('.trials [data-adapter="vanilla"] td.pass a').first().click();
    expect(await page.locator("#plain-default").innerText()).toMatch(/Pass: answered[^]*Raw trace/);
    await page.goto(addressOf("evidence/echo/resilience/res-03.html"));
    expect(await page.locator("#plain-default .timeline").innerText()).toContain("Attempt 1");
    for (const path of ["cost/", "compare/"]) {
      await page.goto(addressOf(path));
      expect(await page.locator('[data-adapter="vercel-ai"]').innerText()).toMatch(/\d\.\d\d×/);
    }
    await page.goto(addressOf("search/"));
    await page.getByRole("link", { name: "Every error message" }).click();
    await page.locator("summary", { hasText: "Echo" }).click();
    expect(await page.locator("main").innerText()).toContain("Echo has never heard of the tool");
  });

  test.each([
    "evidence/echo/own/markup.html",
    "evidence/vanilla/own/markup.html",
    "scenarios/own/markup.html",
    "findings/own/",
    "errors/#echo",
    "search/?q=bold+link",
    "compare/?with=vanilla,echo",
  ])("markup in a trace is text on %s", async (path) => {
    const page = await look(path);
    await expect
      .poll(() => page.locator("main").innerText(), SOON)
      .toContain("<script>window.ran = 1</script> **bold**");
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(await page.locator("main").innerText()).not.toContain("\u001b");
  });

  test.each(KINDS_OF_PAGE)("/%s passes axe in both themes, and fits a phone", async (path) => {
    const page = await look(path);
    await page.waitForLoadState("networkidle");
    await page
      .locator("details")
      .evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
    for (const [colorScheme, width] of [
      ["light", 1400],
      ["dark", 360],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 900 });
      const violations = await axeViolations(page);
      const grave = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect(
        grave.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
        colorScheme,
      ).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(
        width,
      );
    }
  });
});
