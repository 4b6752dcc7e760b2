import { data } from "../../data/site.ts";

export const GET = () => new Response(JSON.stringify(data.results));
