import { visible } from "../../data/words.ts";
import { searchIndex } from "../../search/build-index.ts";

export const GET = () =>
  new Response(
    JSON.stringify(searchIndex, (_key, value: unknown) =>
      typeof value === "string" ? visible(value) : value,
    ),
  );
