export const param = (name: string) => new URLSearchParams(location.search).get(name);

export function setParams(values: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.search = url.search.replaceAll("%2C", ",");
  history.replaceState(null, "", url);
}

type Field = HTMLInputElement | HTMLSelectElement;

function restore(field: Field): void {
  const wanted = param(field.name);
  if (field instanceof HTMLSelectElement) {
    field.value = wanted ?? "";
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  } else if (field.type === "checkbox")
    field.checked = wanted?.split(",").includes(field.value) ?? false;
  else field.value = wanted ?? field.defaultValue;
}

/** Keeps a form's fields in the address. `show` gets them now, and after each change. */
export function bindForm(
  form: HTMLFormElement,
  show: (values: Record<string, string>) => void,
): void {
  const fields = [...form.querySelectorAll<Field>("input[name], select[name]")];
  const read = () => {
    const entered = new FormData(form);
    return Object.fromEntries(fields.map(({ name }) => [name, entered.getAll(name).join(",")]));
  };
  fields.forEach(restore);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    show(read());
    // A server refuses a very long address, which a pasted stack trace would make.
    setParams(
      Object.fromEntries(
        Object.entries(read()).map(([name, value]) => [name, value.slice(0, 1500)]),
      ),
    );
  });
  show(read());
}
