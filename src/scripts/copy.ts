import { element } from "./dom.ts";

// The clipboard exists only on https and on loopback.
for (const block of isSecureContext ? document.querySelectorAll("[data-copy]") : []) {
  const button = element("button", { type: "button", class: "copy" }, "Copy");
  button.addEventListener("click", () => {
    navigator.clipboard.writeText(block.querySelector("pre")?.textContent ?? "").then(
      () => button.replaceChildren("Copied"),
      () => button.replaceChildren("Not copied"),
    );
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  });
  block.append(button);
}
