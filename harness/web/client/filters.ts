// The choices live in the address, so that they outlast an update, can be shared, and are undone by Back.
import { folded, squeezed } from "../../text/folded.ts";
import { rankMark } from "../parts/marks.ts";
import { all } from "./dom.ts";

interface Choice {
  value: string;
  label: string;
  /** What the address asks for, if it is not on offer. */
  unknown?: string;
}

const controls = (name: string) => all<HTMLInputElement>(`input[data-filter][name=${name}]`);
const asked = (name: string) => new URLSearchParams(location.search).get(name) ?? "";
const labelOf = (radio: HTMLInputElement) => radio.parentElement?.textContent ?? "";

/** Whether each word that is wanted is part of one of the names. */
function matches(names: (string | undefined)[], wanted: string): boolean {
  const known = names.map((name) => squeezed(name ?? ""));
  return wanted.split(/\s+/).every((word) => known.some((name) => name.includes(squeezed(word))));
}

function chosen(name: string): Choice {
  const [radios, wanted] = [controls(name), asked(name)];
  const found =
    radios.find(({ value }) => value === wanted) ??
    radios.find((radio) => [radio.value, labelOf(radio)].map(folded).includes(folded(wanted)));
  const radio = found ?? radios[0];
  if (!radio) return { value: "", label: "" };
  radio.checked = true;
  const fold = radio.closest("details");
  if (fold) fold.open = true;
  return { value: radio.value, label: labelOf(radio), unknown: found ? undefined : wanted };
}

function searched(name: string): string {
  const [[box], wanted] = [controls(name), asked(name)];
  if (!box) return "";
  if (box.value !== wanted) box.value = wanted;
  if (wanted) box.hidden = false;
  return wanted;
}

function say(id: string, sentences: (string | false | undefined)[]): void {
  const note = document.getElementById(id);
  if (!note) return;
  note.textContent = sentences.filter(Boolean).join(" ");
  note.hidden = note.textContent === "";
}

/** Ranks the rows among themselves. Those that share a rank over all share one here. */
function rankAmong(rows: HTMLElement[]): void {
  const ranked = rows.filter(({ dataset }) => dataset.rank);
  let rank = 0;
  for (const [index, row] of ranked.entries()) {
    if (row.dataset.rank !== ranked[index - 1]?.dataset.rank) rank = index + 1;
    const cell = row.querySelector(".place");
    if (cell && cell.textContent !== String(rank)) cell.innerHTML = rankMark(rank);
  }
}

/** A search finds rows, and leaves their ranks alone. */
function filterTable(table: HTMLElement, language: string, group: string, name: string): void {
  const inLanguage = ({ dataset }: HTMLElement) => !language || (dataset.language ?? language) === language;
  const rows = all("tr[data-golfer]", table);
  const field = rows.filter(
    (row) => inLanguage(row) && (!group || row.dataset.groups?.split(" ").includes(group)),
  );
  rankAmong(field);
  const found = field.filter(({ dataset }) => matches([dataset.name, dataset.golfer], name));
  const shown = new Set(found.slice(0, Number(table.dataset.limit ?? found.length)));
  for (const row of rows) row.hidden = !shown.has(row);
  for (const target of all("tr.target", table)) target.hidden = !inLanguage(target);
}

function filterBoards(): void {
  const [language, measure, group, name] = [
    chosen("lang"),
    chosen("by"),
    chosen("group"),
    searched("golfer"),
  ];
  document.body.classList.toggle("one-language", language.value !== "");
  document.body.classList.toggle("one-group", group.value !== "");
  for (const part of all("[data-by]"))
    part.hidden =
      part.dataset.by !== measure.value || (part.dataset.forLanguage ?? language.value) !== language.value;
  for (const part of all("[data-for-group]")) part.hidden = part.dataset.forGroup !== group.value;
  for (const table of all("[data-golfers]")) filterTable(table, language.value, group.value, name);
  const isEmptied =
    document.querySelector("[data-golfers] [data-golfer]") !== null &&
    document.querySelector("[data-golfers]:not([hidden]) [data-golfer]:not([hidden])") === null;
  const who = [name && ` named “${name}”`, group.value && ` in the group ${group.label}`].join("");
  const isByChars = measure.value === "chars";
  say("filter-note", [
    language.unknown && `No entry here is in “${language.unknown}”, so every language is shown.`,
    group.unknown && `Nobody here is in the group “${group.unknown}”, so everyone is shown.`,
    measure.unknown && `Sizes are in bytes or chars, not “${measure.unknown}”, so bytes are shown.`,
    isEmptied &&
      `Nobody${who} has an entry${language.value && ` in ${language.label}`}${isByChars ? " by chars" : ""}.`,
    isEmptied && isByChars && "A source that is not UTF-8 counts only by bytes.",
  ]);
}

function filterChallenges(): void {
  const [wanted, tag] = [searched("challenge"), chosen("tag")];
  const cards = all(".holes > [data-challenge]");
  for (const card of cards) {
    const { challenge, name, difficulty } = card.dataset;
    const tags: string[] = JSON.parse(card.dataset.tags ?? "[]");
    const hasTag = !tag.value || tags.includes(tag.value);
    card.hidden = !(hasTag && matches([challenge, name, difficulty, ...tags], wanted));
  }
  say("no-challenge", [
    tag.unknown && `No challenge has the tag “${tag.unknown}”, so every tag is shown.`,
    cards.every(({ hidden }) => hidden) &&
      `No challenge${tag.value && ` tagged ${tag.label}`} has “${wanted}” in its name, difficulty or tags.`,
  ]);
}

/** Filters need this script, so without it a tag's link leads to the whole list. */
function linkTags(): void {
  for (const link of all<HTMLAnchorElement>("a[data-tag]"))
    link.search = new URLSearchParams({ tag: link.dataset.tag ?? "" }).toString();
}

export function applyFilters(): void {
  linkTags();
  filterBoards();
  filterChallenges();
}

function choose({ target }: Event): void {
  if (!(target instanceof HTMLInputElement && "filter" in target.dataset)) return;
  const { name, value, type, defaultChecked } = target;
  const url = new URL(location.href);
  // An earlier jump within the page would decide where the address opens.
  url.hash = "";
  if (value === "" || defaultChecked) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  // One search is one step back, however many keys it took.
  if (type === "search" && asked(name)) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  applyFilters();
}

/** A shared address opens at what it filters. After a reload or Back, the browser restores the reader's own place. */
function scrollToFiltered(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (location.hash || visit?.type !== "navigate") return;
  const control = all<HTMLInputElement>("input[data-filter]").find(({ name }) => asked(name));
  control?.closest("section[id], #board")?.scrollIntoView();
}

export function followFilters(): void {
  scrollToFiltered();
  document.addEventListener("input", choose);
  addEventListener("popstate", applyFilters);
}
