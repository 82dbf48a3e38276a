// What the export has written into a playable page, and the workers that all of the page shares.
import { once } from "../../../once.ts";
import { byId } from "../../client/dom.ts";
import type { PracticeSettings } from "../data.ts";
import { Workers } from "./workers.ts";

export const practiceSettings = once(
  (): PracticeSettings => JSON.parse(byId("practice").dataset.settings ?? ""),
);

function showLoading(title: string, share: number | "done"): void {
  const bar = byId<HTMLProgressElement>("loading-bar");
  byId("loading").hidden = share === "done";
  if (share === "done") return;
  // A bar with no value keeps moving.
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
  byId("loading-text").textContent =
    share < 1 ? `Loading ${title}: ${Math.floor(100 * share)}%` : `Starting ${title}…`;
}

export const pageWorkers = once(() => new Workers(practiceSettings().sizes, showLoading));
