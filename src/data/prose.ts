import type { MDXInstance } from "astro";

type Prose = MDXInstance<{ title?: string; lead?: string }>;

const modules = import.meta.glob<Prose>(["../../content/*.mdx", "../../content/findings/*.mdx"], {
  eager: true,
});

/** The MDX at a path under content/, such as `findings/transport`, if anyone has written it. */
export const proseAt = (path: string): Prose | undefined => modules[`../../content/${path}.mdx`];

/** Each MDX file at the top of content/ is a page of its own. */
export const standalonePages = Object.entries(modules).flatMap(([path, prose]) => {
  const page = /content\/([^/]+)\.mdx$/.exec(path)?.[1];
  return page ? { page, prose } : [];
});
