/**
 * How far the estimate of billed prompt tokens is from the provider's own count, as a share of it,
 * on recorded requests to Claude Haiku 4.5 and Sonnet 4.5. The constants were fitted on the same
 * recordings, so other prompts and other models may be further off. Quantiles are by nearest rank,
 * and a test keeps them true.
 */
export const tokenError = { requests: 98, median: 0.023, p90: 0.338 };
