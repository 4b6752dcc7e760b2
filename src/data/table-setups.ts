import { callStyleOf, FIRST_API, modeOf, type Mode } from "../../harness/schema/mode.ts";
import type { ScenarioInfo } from "../../harness/schema/results.ts";
import { profileSchema, type Profile } from "../../harness/schema/vocabulary.ts";
import type { WireFormat } from "../../harness/wire/format.ts";
import { providersIn, standsFor as isFor } from "./cases.ts";
import type { Adapter, Cell } from "./dataset.ts";
import { remember } from "../../harness/base/remember.ts";
import { data } from "./site.ts";

/** What a reader says of their own agent. With neither, it is any provider and default settings. */
export interface TableSetup {
  provider?: string | undefined;
  profile?: Profile | undefined;
}

// Not from wire/formats.ts, which looks for the formats as it runs, and so cannot be bundled.
const apis = Object.entries(
  import.meta.glob<WireFormat>("../../harness/wire/*/index.ts", { eager: true, import: "format" }),
)
  .map(([path, { providers }]) => ({ id: path.split("/").at(-2) ?? "", providers }))
  .sort((a, b) => Number(b.id === FIRST_API) - Number(a.id === FIRST_API));

export const apisOf = remember((provider: string) =>
  apis.filter(({ providers }) => providers?.includes(provider)).map(({ id }) => id),
);

export const providers = providersIn(data);

export const setups: TableSetup[] = [undefined, ...providers].flatMap((provider) =>
  profileSchema.options.map((profile) => ({ provider, profile })),
);

export const standsFor = (scenario: ScenarioInfo, provider: string | undefined) =>
  !provider || isFor(scenario, provider);

/** A scenario runs on a further API only where that can change its result. Else the first speaks for it. */
export function concerns(provider: string, scenario: ScenarioInfo, mode: Mode): boolean {
  const { api, stream } = callStyleOf(mode);
  const own = apisOf(provider);
  const runsThere = own.some((each) => scenario.modes.includes(modeOf({ api: each, stream })));
  return standsFor(scenario, provider) && (own.includes(api) || (api === FIRST_API && !runsThere));
}

/** Where a full run has no hardened trial, the default one stands. */
export function cellIn(
  adapter: Adapter,
  scenario: ScenarioInfo,
  mode: Mode | undefined,
  profile: Profile = "default",
): Cell {
  const plain = data.cell(adapter, scenario, { mode });
  if (profile === "default" || adapter.hardened.length === 0) return plain;
  if (plain.state === "unsupported") return plain;
  const own = data.cell(adapter, scenario, { mode, profile });
  return own.state === "outside" ? plain : own;
}
