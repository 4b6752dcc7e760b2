import mdx from "@astrojs/mdx";
import sitemap from "@astrojs/sitemap";
import { defineConfig } from "astro/config";
import { joinInline } from "./src/claims/join-inline.js";
import { codeColours } from "./src/data/code-colours.js";

// `wirebench build` sets these from its flags.
const { WIREBENCH_SITE: site, WIREBENCH_BASE: base = "/" } = process.env;

export default defineConfig({
  ...(site && { site }),
  base,
  // Both default to node_modules, which builds share.
  cacheDir: ".astro/cache",
  vite: { cacheDir: ".astro/vite", build: { assetsInlineLimit: 0 } },
  // Thousands of evidence pages share one stylesheet, and need no folder each.
  build: { format: "preserve", inlineStylesheets: "never" },
  markdown: {
    smartypants: false,
    remarkPlugins: [joinInline],
    shikiConfig: codeColours,
  },
  integrations: [
    mdx(),
    site &&
      sitemap({
        filter: (page) => !page.includes("/evidence/"),
        // A scenario's or a finding's page is a file, and every other page a folder.
        serialize(item) {
          const ending = /^(scenarios|frameworks)\/[^/]+\/[^/]+\/?$/.test(
            new URL(item.url).pathname.slice(base.length),
          )
            ? ".html"
            : "/";
          return { ...item, url: item.url.replace(/\/?$/, ending) };
        },
      }),
  ],
});
