import type { APIRoute } from "astro";
import { drawCard } from "../../charts/card.ts";
import { arenaSummary } from "../../data/arena-summary.ts";
import { data } from "../../data/site.ts";

export function getStaticPaths() {
  const card = (card: string, title: string, text: string) => ({
    params: { card },
    props: { title, text },
  });
  return [
    card(
      "home",
      "Agent frameworks, measured",
      "What they send, what they cost and how they fail. Every figure opens its trace.",
    ),
    ...data.arenas.map(({ id, title }) => card(`findings/${id}`, title, arenaSummary(id))),
    ...data.adapters.map(({ id, name }) =>
      card(
        `frameworks/${id}`,
        name,
        "What it sends, what it costs, how it fails and what to change.",
      ),
    ),
  ];
}

export const GET: APIRoute<{ title: string; text: string }> = async ({ props }) =>
  new Response(new Uint8Array(await drawCard(props.title, props.text.replaceAll("`", ""))));
