// The server writes the menu of languages, and an update may replace it. This sets apart those that cannot be used.
import { api } from "./api.ts";
import { all, byId } from "./dom.ts";
import { languageName } from "./page-facts.ts";

const GROUPS = { missing: "Not installed on the server", withdrawn: "No longer allowed" };

/** They can still be chosen, since the organiser may install them. */
let missing = new Set<string>();

export async function learnMissingLanguages(): Promise<void> {
  // The editor works without this.
  const languages = await api.languages().catch(() => []);
  missing = new Set(languages.flatMap(({ id, installed }) => (installed === false ? [id] : [])));
}

function moveInto(picker: HTMLSelectElement, label: string, ids: string[]): void {
  const group = picker.querySelector(`[label="${label}"]`) ?? document.createElement("optgroup");
  for (const id of ids) {
    const option = [...picker.options].find(({ value }) => value === id) ?? new Option(languageName(id), id);
    if (option.parentNode === group) continue;
    group.setAttribute("label", label);
    picker.appendChild(group).append(option);
  }
}

/** `withdrawn` are those that the challenge no longer takes, but in which the golfer has a draft. */
export function showLanguage(chosen: string, withdrawn: string[]): void {
  const picker = byId<HTMLSelectElement>("language");
  for (const option of all<HTMLOptionElement>(`[label="${GROUPS.withdrawn}"] option`, picker))
    if (!withdrawn.includes(option.value)) option.remove();
  const allowed = [...picker.options].map(({ value }) => value).filter((id) => !withdrawn.includes(id));
  moveInto(
    picker,
    GROUPS.missing,
    allowed.filter((id) => missing.has(id)),
  );
  moveInto(picker, GROUPS.withdrawn, withdrawn);
  for (const emptied of all("optgroup:not(:has(option))", picker)) emptied.remove();
  if (picker.value !== chosen) picker.value = chosen;
  byId("not-allowed").hidden = !withdrawn.includes(chosen);
  byId("not-installed").hidden = !missing.has(chosen) || withdrawn.includes(chosen);
}
