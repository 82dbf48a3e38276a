import { all } from "./dom.ts";

const DEFAULTS = { lang: "", by: "bytes" };

const radios = (name: string) => all<HTMLInputElement>(`#board input[name=${name}]`);

/** The choice lives in the address, so that it outlasts an update and can be shared. */
function chosen(name: keyof typeof DEFAULTS): string {
  const wanted = new URLSearchParams(location.search).get(name);
  const value = radios(name).find((radio) => radio.value === wanted)?.value ?? DEFAULTS[name];
  for (const radio of radios(name)) radio.checked = radio.value === value;
  return value;
}

export function applyFilters(): void {
  const [language, measure] = [chosen("lang"), chosen("by")];
  document.getElementById("board")?.classList.toggle("one-language", language !== "");
  for (const row of all("#board [data-language]"))
    row.hidden = language !== "" && row.dataset.language !== language;
  for (const part of all("#board [data-by]"))
    part.hidden = part.dataset.by !== measure || (part.dataset.only ?? language) !== language;
}

export function chooseFilter({ target }: Event): void {
  if (!(target instanceof HTMLInputElement && target.closest("#board"))) return;
  const url = new URL(location.href);
  if (Object.values(DEFAULTS).includes(target.value)) url.searchParams.delete(target.name);
  else url.searchParams.set(target.name, target.value);
  history.replaceState(null, "", url);
  applyFilters();
}
