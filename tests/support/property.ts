import fc from "fast-check";

/** Seeded, so that a failure can be repeated. */
export const seeded = (numRuns = 200) => ({ seed: 20_260_101, numRuns });

/** Any well-formed text, astral characters and controls included. */
export const anyText = fc.string({ unit: "binary", maxLength: 60 });
