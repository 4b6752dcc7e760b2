/** A server refuses a very long address, which a pasted stack trace would make. */
const [HEAD, TAIL] = [500, 1000];

export const param = (name: string) => new URLSearchParams(location.search).get(name);

/** Python ends a traceback with its message and Node begins one with it, so both ends are kept. */
const shorten = (text: string) =>
  text.length > HEAD + TAIL + 3 ? `${text.slice(0, HEAD)} … ${text.slice(-TAIL)}` : text;

export function setParams(values: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, shorten(value));
  }
  url.search = url.search.replaceAll("%2C", ",");
  history.replaceState(null, "", url);
}

/** Calls `show` now, and whenever Back or Forward brings another query to this same page. */
export function followAddress(show: () => void): void {
  let left = location.search;
  // A click on a link within the page also fires popstate, with the same query.
  addEventListener("click", () => (left = location.search));
  addEventListener("input", () => (left = location.search));
  addEventListener("popstate", () => {
    if (location.search !== left) show();
    left = location.search;
  });
  show();
}

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const fieldsOf = (form: HTMLFormElement) => [
  ...form.querySelectorAll<Field>("input[name], select[name], textarea[name]"),
];

/** Sets a form's fields from the address. A value that a field does not offer leaves its default. */
export function restoreForm(form: HTMLFormElement): void {
  form.reset();
  for (const field of fieldsOf(form)) {
    const wanted = param(field.name);
    if (wanted === null) continue;
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some(({ value }) => value === wanted)) field.value = wanted;
    } else if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
      field.checked = wanted.split(",").includes(field.value);
    } else field.value = wanted;
  }
}

export function readForm(form: HTMLFormElement): Record<string, string> {
  const entered = new FormData(form);
  return Object.fromEntries(
    fieldsOf(form).map(({ name }) => [name, entered.getAll(name).join(",")]),
  );
}

/** Keeps a form's fields in the address. `show` gets them now, after each change, and after Back. */
export function bindForm(
  form: HTMLFormElement,
  show: (values: Record<string, string>) => void,
): void {
  // Else after Back the browser refills the fields itself, later than this script and with no event.
  form.autocomplete = "off";
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    setParams(readForm(form));
    show(readForm(form));
  });
  followAddress(() => {
    restoreForm(form);
    show(readForm(form));
  });
}
