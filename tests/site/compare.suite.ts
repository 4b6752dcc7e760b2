import { describe, expect, test } from "vitest";
import { executablePath, SOON, useBrowser } from "./browser.ts";
import { underBase } from "./fixture.ts";

describe.skipIf(!executablePath)("comparing", () => {
  const { open, addressOf } = useBrowser(underBase);

  test("the most harmful differences lead, each once, and hardening removes those that it fixes", async () => {
    const page = await open("", { viewport: { width: 360, height: 740 } });
    await page.getByRole("link", { name: "Compare a few" }).click();
    await page.getByLabel("Vercel AI SDK", { exact: true }).check();
    await page.getByLabel("Echo <b>loop</b>", { exact: true }).check();
    const leading = page.locator("#differences > .difference");
    const toolError = leading.filter({ hasText: "The tool returns an error" });
    expect(await toolError.innerText()).toMatch(/Fails[^]*Fixed by tool-errors[^]*Passes/);
    expect(await leading.first().locator(".harm").innerText()).toBe("Unsafe action");
    const [left, right] = await toolError
      .locator(".sides > div")
      .evaluateAll((sides) => sides.map((side) => side.getBoundingClientRect().toJSON()));
    expect(left.top).toBe(right.top);
    expect(right.right).toBeLessThanOrEqual(360);

    const scenarios = () => page.locator("#scenarios").textContent();
    expect(await scenarios()).toContain("One look-up");
    await page.getByLabel("Only differences").check();
    await page.getByRole("combobox", { name: "Settings" }).selectOption("hardened");
    await page.reload();
    await leading.first().waitFor();
    expect(await page.locator("#summary").textContent()).not.toContain("The tool returns an error");
    expect(await scenarios()).toContain("Unknown tool");
    expect(await scenarios()).not.toContain("One look-up");
  });

  test("one cause is one entry that links to its finding, and Back returns to the same place", async () => {
    const page = await open("compare/?with=vanilla,vercel-ai");
    const finding = page.locator("#differences h3", { hasText: "One failed request ends the run" });
    await finding.waitFor();
    expect(await finding.count()).toBe(1);
    await page.locator("#scenarios summary").last().click();
    const trace = page.locator("#scenarios details[open] .sides a").last();
    await trace.scrollIntoViewIfNeeded();
    const place = await page.evaluate("scrollY");
    await trace.click();
    await page.waitForURL(/evidence\//);
    await page.goBack();
    await expect.poll(() => page.evaluate("scrollY"), SOON).toBe(place);
    expect(await trace.isVisible()).toBe(true);
    await finding.getByRole("link").click();
    await page.waitForURL(/frameworks\/vanilla\/.+\.html/);
  });

  test("an id that cannot be shown is explained, and a provider narrows the rest", async () => {
    const page = await open("compare/?with=vanilla,vercelai,echo,langgraph");
    await page.locator("#differences").waitFor();
    expect(await page.getByRole("alert").innerText()).toMatch(
      /"vercelai". Did you mean Vercel AI SDK[^]*LangGraph is left out/,
    );
    await page.goto(addressOf("compare/?with=vanilla,vercel-ai&provider=gemini"));
    await page.locator("#differences").waitFor();
    const modes = await page.locator("#scenarios h3 small").allTextContents();
    expect(modes).toContain("Gemini");
    expect(modes.filter((each) => /Anthropic|Responses/.test(each))).toEqual([]);
  });
});
