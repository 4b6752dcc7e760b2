import { z } from "zod";
import type { Json } from "../schema/trace.ts";
import type { ResultContract } from "../subjects/command/result.ts";
import type { Target } from "./target.ts";

export const argumentsSchema = z.record(z.string(), z.json());

/** A tool that the model may call, with the arguments to give it if the user chose them. */
export interface ToolChoice {
  name: string;
  args?: Record<string, Json>;
}

export interface ProbeOptions extends ResultContract {
  target: Target;
  /** The model that the list of models offers. */
  model: string;
  out: string;
  arena?: string[];
  scenario?: string[];
  /** A folder of the user's own scenarios. */
  scenarios?: string;
  tool: ToolChoice[];
  answerTool: string[];
  /** The model's answer, for an agent that parses it. */
  reply?: string;

  /** Seconds from the first request until a run counts as hung. */
  deadline?: number;
  patient: boolean;
  /** Seconds that the agent may take to make its first request. */
  startup: number;
  jobs: number;
}
