// No browser limits a worker's memory. Where the frame shares the page's process, as on a phone, a solution that fills
// the memory ends the tab. The page can only report that once it is loaded again.

const KEY = `golf:running:${location.pathname}`;

function mark(isRunning: boolean): void {
  try {
    if (isRunning) sessionStorage.setItem(KEY, "1");
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage there is only no report.
  }
}

let runs = 0;

export async function notingCrash<Result>(run: () => Promise<Result>): Promise<Result> {
  mark(++runs > 0);
  try {
    return await run();
  } finally {
    mark(--runs > 0);
  }
}

/** Whether this page last ended in the middle of a run, without being left. Ask once, as it starts. */
export function hasCrashed(): boolean {
  addEventListener("pagehide", () => mark(false));
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return false;
  } finally {
    mark(false);
  }
}
