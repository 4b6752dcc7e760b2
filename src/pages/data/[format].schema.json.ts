import { readFileSync } from "node:fs";
import type { APIRoute } from "astro";

export const getStaticPaths = () => ["results", "trace"].map((format) => ({ params: { format } }));

export const GET: APIRoute = ({ params }) =>
  new Response(readFileSync(`schemas/${params.format}.schema.json`, "utf8"));
