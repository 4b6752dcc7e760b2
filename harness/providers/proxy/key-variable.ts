// In a file of its own, so that --help loads no HTTP client.
export const DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY";
