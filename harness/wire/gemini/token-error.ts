/**
 * How far the estimate of billed prompt tokens is from the provider's own count, as a share of it,
 * on recorded Gemini 2.5 and 3 requests. Those with files, a cache or signed thinking are left out,
 * since they are billed for content that the request does not show. The constants were fitted on
 * the same recordings, so other prompts may be further off. Quantiles are by nearest rank, and a
 * test keeps them true.
 */
export const tokenError = { requests: 57, median: 0.033, p90: 0.138 };
