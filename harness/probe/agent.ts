import type { OfferedTool, Prompt } from "../prompt/prompt.ts";
import type { CallStyle } from "../schema/mode.ts";
import type { Habits } from "../subjects/command/ending.ts";
import type { Routing } from "./calls.ts";
import type { AllowedTool } from "./tools.ts";

/** What a healthy run shows of the user's agent. */
export interface Agent extends Habits, CallStyle {
  model: string;
  userAgent: string;
  acceptsGzip: boolean;
  tools: OfferedTool[];
  toolChoice: Prompt["toolChoice"];
  allowed: AllowedTool[];
  /** The model calls of a healthy run. */
  calls: number;
  routing: Routing;
  /** It sends its main request more than once, so a retry cannot be told from the next call. */
  repeatsItself: boolean;
  /** Seconds until its main request, and from then until it exits. */
  startSeconds: number;
  workSeconds: number;
}
