import type { APIRoute } from "astro";
import { columnOf, toJson } from "../../compare/column.ts";
import type { Adapter } from "../../data/dataset.ts";
import { data } from "../../data/site.ts";

export const getStaticPaths = () =>
  data.adapters.map((adapter) => ({ params: { adapter: adapter.id }, props: { adapter } }));

export const GET: APIRoute<{ adapter: Adapter }> = ({ props }) =>
  new Response(toJson(columnOf(props.adapter)));
