import { claimSchemas } from "./claim-schema.ts";
import { listPages, readPage } from "./read-page.ts";
import { elementsIn } from "./tree.ts";

/** The text of content/findings.json, from which the probe reads findings without compiling MDX. */
export async function findingIndex(content: string): Promise<string> {
  const files = listPages(content).filter(({ adapter }) => adapter);
  const pages = await Promise.all(files.map((file) => readPage(content, file)));
  const entries = pages.flatMap(({ adapter, tree }) =>
    elementsIn(tree)
      .filter(({ type }) => type === "Finding")
      .map(({ props }) => claimSchemas.Finding.parse(props))
      .flatMap(({ id, title, also, ...main }) =>
        [main, ...also]
          .filter(({ profile }) => profile !== "hardened")
          .map(({ scenarios, mode, modes = mode ? [mode] : undefined }) =>
            JSON.stringify({ adapter, id, title, scenarios, modes }),
          ),
      ),
  );
  return `[\n${entries.join(",\n")}\n]\n`;
}
