import type { APIRoute } from "astro";
import { cases, toJson } from "../../../compare/column.ts";

export const GET: APIRoute = () => new Response(toJson(cases));
