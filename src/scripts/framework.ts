import { count } from "../data/words.ts";
import { narrowFindings, setupFrom } from "./narrow-findings.ts";
import { bindForm } from "./url-state.ts";

const form = document.forms.namedItem("setup");
const lists = [...document.querySelectorAll(".found:has([data-cases])")];

if (form) {
  let isNarrowed = false;
  bindForm(form, (values) => {
    const setup = setupFrom(values);
    const isAny = setup.provider === undefined && setup.stream === undefined;
    // The page as written already shows every finding.
    if (isAny && !isNarrowed) return;
    isNarrowed = true;
    const harmful = lists
      .flatMap((list) => narrowFindings(list, setup))
      .filter(({ verdict, byDefault }) => verdict === "fail" && byDefault);
    const summary = `${count(harmful.length, "harmful finding")} in this setup`;
    form.querySelector("output")?.replaceChildren(isAny ? "" : summary);
  });
}
