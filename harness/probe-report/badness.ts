import type { Verdict } from "../schema/vocabulary.ts";

export const badness = (verdict: Verdict) => ({ pass: 0, info: 0, warn: 1, fail: 2 })[verdict];
