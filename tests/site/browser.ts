import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Result } from "axe-core";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import which from "which";
import { once } from "../../harness/base/once.ts";
import { serveSite } from "../../harness/site/serve-site.ts";

// The headless shell has no windows to set up, and takes half the CPU time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
export const executablePath =
  process.env.WIREBENCH_CHROMIUM ||
  NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const SOON = { timeout: 30_000 };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong with a page as it is now. Loading axe costs more than most runs of it. */
export async function axeViolations(page: Page): Promise<Result[]> {
  if (!(await page.evaluate("window.axe?.version"))) await page.evaluate(AXE);
  return page.evaluate('axe.run({ resultTypes: ["violations"] }).then((all) => all.violations)');
}

/** Serves a built site, for the tests of the enclosing `describe`. */
export function useBrowser(folder: string) {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => {
    site = await serveSite(folder, 0);
    browser = await chromium.launch({ executablePath: executablePath ?? "" });
  });
  afterAll(async () => {
    await browser.close();
    site.server.close();
  });

  /** A page that notes each script that throws, and each request for anything outside the site. */
  async function watchedPage(options: BrowserContextOptions = {}) {
    const context = await browser.newContext(options);
    const faults: string[] = [];
    await context.route(
      (url) => !url.href.startsWith(site.url),
      (route) => {
        faults.push(route.request().url());
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    return { page, faults };
  }

  /** A new page, whose faults fail its test. */
  async function open(path: string, options?: BrowserContextOptions) {
    const { page, faults } = await watchedPage(options);
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    await page.goto(site.url + path);
    return page;
  }

  const sharedPage = once(watchedPage);
  /** The same for a test that only looks. These share one tab, which keeps its compiled scripts. */
  async function look(path: string) {
    const { page, faults } = await sharedPage();
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    await page.goto(site.url + path);
    return page;
  }

  return { open, look, addressOf: (path: string) => site.url + path };
}
