import type { APIRoute } from "astro";
import { z } from "zod";
import { resultsSchema } from "../../../harness/results/results-schema.ts";
import { traceSchema } from "../../../harness/results/trace-schema.ts";

export const getStaticPaths = () =>
  Object.entries({ results: resultsSchema, trace: traceSchema }).map(([format, schema]) => ({
    params: { format },
    props: { schema },
  }));

export const GET: APIRoute<{ schema: z.ZodType }> = ({ props }) =>
  new Response(JSON.stringify(z.toJSONSchema(props.schema, { io: "input" }), null, 2));
