import type { APIRoute } from "astro";
import type { Adapter } from "../../data/dataset.ts";
import { data } from "../../data/site.ts";
import { comparisonJson } from "../../tables/comparison.ts";

export const getStaticPaths = () =>
  data.adapters.map((adapter) => ({ params: { adapter: adapter.id }, props: { adapter } }));

export const GET: APIRoute<{ adapter: Adapter }> = ({ props }) =>
  new Response(comparisonJson(props.adapter));
