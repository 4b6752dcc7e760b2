import { whenApi } from "wirebench/kit";

export const anthropic = whenApi("anthropic", () => import("@ai-sdk/anthropic"));
export const google = whenApi("gemini", () => import("@ai-sdk/google"));
