import { pause } from "../../present/pause.ts";
import { syncClock } from "./clock.ts";
import { byId, siteUrl } from "./dom.ts";
import { updateFragments } from "./fragments.ts";
import { showWithdrawn } from "./notices.ts";
import { currentSession, followSession } from "./session.ts";

const POLL_MS = 15_000;
const RETRY_MS = 3000;
/** A room full of browsers must not refetch on every submission of a burst. */
const MIN_GAP_MS = 1000;
/** The server sends an event every 10 seconds, so by then two have gone missing. */
const SILENCE_MS = 25_000;
const CLOCK_MS = 60_000;

function setOffline(isOffline: boolean): void {
  byId("offline").hidden = !isOffline;
}

/** These pages can show a golfer a source that the public may not read. */
const isPersonal = () => document.body.matches(".entry-page, .reference-page");

/** Whether it worked. */
async function refetch(): Promise<boolean> {
  const session = isPersonal() ? currentSession() : undefined;
  try {
    const response = await fetch(location.pathname, {
      cache: "no-cache",
      headers: session && { authorization: `Bearer ${session.token}` },
      signal: AbortSignal.timeout(POLL_MS),
    });
    if (!response.ok && response.status !== 404) return false;
    // The cause may be a passing fault, so the golfer stays where they are, with their work.
    const isWithdrawn = !response.ok && !document.body.matches(".missing-page");
    if (!isWithdrawn) updateFragments(new DOMParser().parseFromString(await response.text(), "text/html"));
    showWithdrawn(isWithdrawn);
    return true;
  } catch {
    return false;
  }
}

/** Gives a function that asks for a refetch. Requests made during one are served by a single next one. */
function refresher(): () => Promise<void> {
  let [isWanted, isBusy] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      const worked = await refetch();
      setOffline(!worked);
      isWanted ||= !worked;
      await pause(worked ? MIN_GAP_MS : RETRY_MS);
    }
    isBusy = false;
  };
}

export function followServer(): void {
  const refresh = refresher();
  let events: EventSource | undefined;
  let retry: number | undefined;
  const noticeChange = () => {
    document.dispatchEvent(new Event("golf:changed"));
    refresh();
  };
  const reconnectAfter = (delay: number) => {
    clearTimeout(retry);
    retry = window.setTimeout(() => {
      // Behind a proxy that holds events back for good, this is how the page keeps up.
      noticeChange();
      connect();
    }, delay);
  };
  // A browser allows six connections to a server, so tabs in the background give theirs up.
  function connect() {
    events?.close();
    clearTimeout(retry);
    if (document.hidden) return;
    const source = new EventSource(siteUrl("api/events"));
    // A connection can die without closing, as when a laptop changes network.
    const expectMore = () => reconnectAfter(SILENCE_MS);
    source.addEventListener("ping", expectMore);
    source.addEventListener("board", () => {
      expectMore();
      noticeChange();
    });
    source.addEventListener("error", () => {
      refresh();
      // It only reconnects by itself after a dropped connection, not after a proxy's error page.
      if (source.readyState === EventSource.CLOSED) reconnectAfter(RETRY_MS);
    });
    events = source;
    expectMore();
    syncClock();
  }
  if (isPersonal()) followSession(refresh);
  document.addEventListener("visibilitychange", connect);
  setInterval(() => document.hidden || syncClock(), CLOCK_MS);
  connect();
}

export function pollFiles(): void {
  // A page opened from disk may not fetch.
  setInterval(location.protocol === "file:" ? () => location.reload() : refresher(), POLL_MS);
}
