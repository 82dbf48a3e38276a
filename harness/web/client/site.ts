// Every page loads this. The pages can be read without it.
import { showTimes } from "./clock.ts";
import { all } from "./dom.ts";
import { downloadFromPage } from "./downloads.ts";
import { applyFilters, followFilters } from "./filters.ts";
import { trackFragments } from "./fragments.ts";
import { pinNews } from "./notices.ts";
import { arrangeProjector, runProjector } from "./projector.ts";
import { markOwnRows } from "./session.ts";
import { restoreTheme, toggleTheme } from "./theme.ts";
import { followServer, pollFiles } from "./updates.ts";

const isProjector = () => document.body.matches(".projector-page");

function enhancePage(): void {
  showTimes();
  applyFilters();
  markOwnRows();
  // An address that only this machine can reach is no use on a projector.
  if (!/^(localhost$|127\.|\[::1])/.test(location.hostname))
    for (const address of all("[data-address]")) address.textContent = location.host;
  if (isProjector()) arrangeProjector();
  else pinNews();
}

// Before the first paint, so that the wrong theme never flashes.
restoreTheme();
// The page is parsed by then, and its deferred scripts have not yet run.
document.addEventListener("readystatechange", trackFragments, { once: true });
document.addEventListener("golf:updated", enhancePage);

document.addEventListener("DOMContentLoaded", () => {
  enhancePage();
  setInterval(() => showTimes("countdown"), 500);
  setInterval(() => showTimes(), 30_000);
  followFilters();
  downloadFromPage();
  if (isProjector()) runProjector();
  document.getElementById("theme")?.addEventListener("click", toggleTheme);
  if (document.documentElement.dataset.mode === "live") followServer();
  else if (isProjector()) pollFiles();
});
