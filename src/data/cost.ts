export interface Workload {
  runs: number;
  turns: number;
  /** Dollars for a million prompt tokens. */
  price: number;
}

export const DAYS_A_MONTH = 30;
export const EXAMPLE: Workload = { runs: 10_000, turns: 5, price: 1 };

/** The prompt tokens of a run. Past the measured calls, each grows by the mean measured step. */
export function tokensFor(byCall: readonly number[], turns: number): number {
  const [first = 0, last = 0] = [byCall[0], byCall.at(-1)];
  const step = byCall.length > 1 ? (last - first) / (byCall.length - 1) : 0;
  const further = Math.max(0, turns - byCall.length);
  const measured = byCall.slice(0, turns).reduce((total, tokens) => total + tokens, 0);
  return measured + further * last + (step * further * (further + 1)) / 2;
}

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

const exact = new Intl.NumberFormat("en", { maximumSignificantDigits: 12 });

/** Says how the figures that were typed have been read. */
export const describeLoad = ({ runs, turns, price }: Workload) =>
  `Runs a day: ${exact.format(runs)}. Turns a run: ${turns}. Price: $${exact.format(price)} for a million prompt tokens.`;

function dollars(amount: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const maximumFractionDigits = Math.abs(amount) < 100 ? 2 : 0;
  const options = {
    style: "currency",
    currency: "USD",
    maximumFractionDigits,
    signDisplay,
  } as const;
  return amount.toLocaleString("en", options);
}

/** One row of the calculator: monthly overhead, monthly bill, tokens a run and the multiple. */
export function costRow(own: readonly number[], control: readonly number[], load: Workload) {
  const [tokens, base] = [tokensFor(own, load.turns), tokensFor(control, load.turns)];
  const monthly = (each: number) => (each * load.runs * DAYS_A_MONTH * load.price) / 1e6;
  return [
    { text: dollars(monthly(tokens - base), "exceptZero"), sort: tokens },
    { text: dollars(monthly(tokens)), sort: tokens },
    { text: whole.format(tokens), sort: tokens },
    { text: `${(tokens / base).toFixed(2)}×`, sort: tokens },
  ];
}
