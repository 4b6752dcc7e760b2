import type { APIRoute } from "astro";
import { makeBadge } from "badge-maker";
import { versionOf } from "../../data/coverage.ts";
import type { Adapter } from "../../data/dataset.ts";
import { data } from "../../data/site.ts";
import { visible } from "../../data/words.ts";
import { describeShares } from "../../tables/values.ts";

export const getStaticPaths = () =>
  data.adapters.map((adapter) => ({ params: { adapter: adapter.id }, props: { adapter } }));

// One colour for all: a badge reports counts, and awards no grade.
export const GET: APIRoute<{ adapter: Adapter }> = ({ props: { adapter } }) => {
  const trials = data.trialsOf(adapter.id).filter(({ profile }) => profile === "default");
  const label = visible(`wirebench: ${adapter.name} ${versionOf(adapter) ?? ""}`.trim());
  const message = describeShares(trials) || "not measured";
  const badge = makeBadge({ label, message, color: "#17405f", style: "flat-square" });
  return new Response(badge, { headers: { "content-type": "image/svg+xml" } });
};
