import { element } from "./dom.ts";

const SHOWN_MS = 2000;

function addButton(pre: HTMLElement): void {
  const button = element(
    "button",
    { type: "button", class: "copy", "aria-live": "polite" },
    "Copy",
  );
  const tell = (text: string) => {
    button.replaceChildren(text);
    setTimeout(() => button.replaceChildren("Copy"), SHOWN_MS);
  };
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(pre.textContent);
      tell("Copied");
    } catch {
      // There is no clipboard on plain http, and a browser may refuse it.
      getSelection()?.selectAllChildren(pre);
      tell("Selected");
    }
  });
  const box = element("div", { class: "copyable" });
  pre.replaceWith(box);
  box.append(pre, button);
}

function addButtons(): void {
  document.querySelectorAll<HTMLElement>(":not(.copyable) > pre").forEach(addButton);
}

addButtons();
// Other scripts draw code too, such as the fixes among search results.
new MutationObserver(addButtons).observe(document.body, { childList: true, subtree: true });
