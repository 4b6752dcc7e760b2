import type { Tool } from "./definition.ts";

const LINES = 400;
const NOTES: Record<number, string> = {
  2: "note: the spare gasket is kept in locker 47",
  200: "note: valve 9 was closed by work order 5531",
  398: "note: the next inspection is due on 14 March",
};

function line(index: number): string {
  const time = `${Math.floor(index / 60)}:${String(index % 60).padStart(2, "0")}`.padStart(5, "0");
  const reading =
    `pump ${1 + (index % 6)} flow ${200 + ((index * 37) % 90)} l/min, ` +
    `pressure ${300 + ((index * 53) % 70)} kPa, bearing ${40 + ((index * 11) % 25)} C, state steady`;
  return `${time} ${NOTES[index] ?? reading}`;
}

/** About 30 KB of readings, with one notable line near the start, the middle and the end. */
export const sensorLog: Tool = {
  name: "read_log",
  description: "Return the whole sensor log of a pumping station.",
  parameters: { station: { type: "string", description: "The name of the station." } },
  run: ({ station }) =>
    [`Log of ${String(station)}`, ...Array.from({ length: LINES }, (_, i) => line(i))].join("\n"),
};
