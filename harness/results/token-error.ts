/**
 * How far the estimate of billed prompt tokens is from the provider's own count, as a share of it,
 * on recorded gpt-4o and gpt-4.1 Chat Completions requests. The framing constants were fitted on
 * the same recordings, so other prompts may be further off. A test keeps these figures true.
 */
export const tokenError = { requests: 34, median: 0.006, p90: 0.04 };
