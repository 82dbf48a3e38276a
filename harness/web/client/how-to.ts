// The page comes with the first language's "How to answer", which updates keep true. The server is asked for any other.
import type { HowToFile } from "../parts/how-to.ts";
import { byId } from "./dom.ts";
import { recall, remember } from "./storage.ts";

/** The language and the version of what has been fetched, or is on its way. */
let wanted: string | undefined;

/** Some languages have none. */
export const shownStarter = () =>
  document.querySelector("#how-to > :not([hidden]) [data-starter]")?.textContent;

async function fetchHowTo(language: string): Promise<HowToFile | undefined> {
  const folder = byId("how-to").dataset.folder;
  const reply = await fetch(`${folder}${encodeURIComponent(language)}.json`);
  return reply.ok ? reply.json() : undefined;
}

async function showFetched(language: string, version = ""): Promise<void> {
  const [place, starter] = [byId("how-to-other"), byId<HTMLButtonElement>("starter")];
  const key = `${language} ${version}`;
  if (key === wanted) return;
  wanted = key;
  // Another language's starter must not be loaded meanwhile.
  place.replaceChildren();
  starter.disabled = true;
  const file = await fetchHowTo(language).catch(() => undefined);
  if (key !== wanted) return;
  place.innerHTML = file?.html ?? "<p>This cannot be fetched just now.</p>";
  if (!file) wanted = undefined;
  starter.disabled = false;
}

export async function showHowTo(language: string, isAllowed: boolean): Promise<void> {
  const [first, other] = [byId("how-to-first"), byId("how-to-other")];
  const { dataset } = first.firstElementChild as HTMLElement;
  byId("how").hidden = !isAllowed;
  first.hidden = !isAllowed || language !== dataset.language;
  other.hidden = !isAllowed || language === dataset.language;
  if (!other.hidden) await showFetched(language, dataset.version);
  if (other.hidden || other.hasChildNodes()) byId("starter").hidden = !shownStarter();
}

/** A golfer who has folded it away has read it. */
export function rememberFolding(): void {
  const section = byId<HTMLDetailsElement>("how");
  section.open = !recall("how-folded");
  section.addEventListener("toggle", () => remember("how-folded", section.open ? undefined : true));
}
