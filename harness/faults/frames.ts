import type { FrameSpec } from "../scenarios/fault-schema.ts";
import type { WireFormat } from "../wire/format.ts";
import { encodeFrame, type Frame } from "../wire/response.ts";
import { edit } from "./edit.ts";
import { errorEvent } from "./error.ts";

type HealthySpec = Extract<FrameSpec, { healthy: unknown }>["healthy"];

function healthyPart(spec: HealthySpec, healthy: Frame[], format: WireFormat) {
  const { from, to, before = "", after = "" } = spec;
  const places = {
    half: Math.floor(healthy.length / 2),
    finish: healthy.findIndex((frame) => format.isFinish(frame)),
  };
  const place = (index: typeof from) => (typeof index === "string" ? places[index] : index);
  const part = healthy.slice(place(from), place(to));
  const { values, missed } = edit(
    part.map(({ data }) => data),
    spec,
  );
  return {
    chunks: part.map((frame, at) => before + encodeFrame({ ...frame, data: values[at] }) + after),
    missed,
  };
}

/** A stream made of raw text, new events and parts of the healthy stream. */
export function composeFrames(specs: FrameSpec[], healthy: Frame[], format: WireFormat) {
  const chunks: string[] = [];
  const missed: string[] = [];
  const lineEnd = healthy[0]?.lineEnd;
  for (const [index, spec] of specs.entries()) {
    if ("raw" in spec) chunks.push(spec.raw);
    else if ("error" in spec)
      chunks.push(encodeFrame(errorEvent(format, spec.error, chunks.length)));
    else if ("data" in spec) chunks.push(encodeFrame({ ...spec, lineEnd }));
    else if ("delta" in spec) {
      chunks.push(encodeFrame(format.deltaFrame?.(healthy[0], spec) ?? { data: spec.delta }));
    } else {
      const part = healthyPart(spec.healthy, healthy, format);
      for (const chunk of part.chunks) chunks.push(chunk);
      missed.push(...part.missed.map((each) => `frames[${index}] ${each}`));
    }
  }
  return { chunks, missed };
}
