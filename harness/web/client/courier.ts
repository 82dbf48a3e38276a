// Sees everything in the outbox through to its verdict, whatever the network and the server do meanwhile.
// Every tab does so, since any may be closed. Sending a submission twice is safe: it keeps its first time.
import { HarnessError } from "../../errors.ts";
import { HeldUp, isBadToken, isRefusal, Refused, Unreachable } from "../../present/api-client.ts";
import { pause } from "../../present/pause.ts";
import { api } from "./api.ts";
import { followOutbox, isSettled, noteProgress, type Outgoing, outbox, type Progress } from "./outbox.ts";
import { problemText } from "./page-words.ts";
import { currentSession } from "./session.ts";
import { signal } from "./signals.ts";

const RETRY_MS = { first: 500, last: 3000 };
/** A connection that says nothing for this long is given up. Each failure adds a step, in case the server is only slow. */
const SILENCE_MS = { first: 4000, step: 2000, last: 10_000 };
/** A long source gets time on top of that, as if it went at this rate. */
const SLOWEST_BYTES_PER_MS = 10;
/** The tab that posted a submission has this long to itself, which is nearly always enough. */
const HEAD_START_MS = 3000;

async function tryOnce({ id, body }: Outgoing, token: string, failures: number): Promise<Progress> {
  const silenceMs = Math.min(SILENCE_MS.first + failures * SILENCE_MS.step, SILENCE_MS.last);
  const uploadMs = Math.round(body.sourceBase64.length / SLOWEST_BYTES_PER_MS);
  const { report, ...receipt } = await (id === undefined
    ? api.handIn("submissions", token, body, AbortSignal.timeout(silenceMs + uploadMs))
    : api.poll("submissions", token, id, AbortSignal.timeout(silenceMs)));
  return { ...receipt, obstacle: undefined, judged: report && { report, at: Date.now() } };
}

/** Only the server's own "no" ends the trying. A proxy's error page or a hotel's login page does not. */
function setbackFrom(error: unknown, { id }: Outgoing): Progress {
  if (error instanceof HeldUp) return { id: error.id, obstacle: problemText(error) };
  // The server has forgotten it.
  if (id !== undefined && isRefusal(error, 404)) return { id: undefined };
  if (error instanceof Refused && error.status !== 429) return { refusal: problemText(error) };
  const isServersWord =
    error instanceof Refused || (error instanceof HarnessError && !(error instanceof Unreachable));
  return { obstacle: isServersWord ? problemText(error) : "The server cannot be reached." };
}

async function deliver(key: string): Promise<void> {
  for (let failures = 0; ; ) {
    const [outgoing, token] = [outbox().find((each) => each.key === key), currentSession()?.token];
    if (!outgoing || !token || isSettled(outgoing)) return;
    try {
      noteProgress(key, await tryOnce(outgoing, token, failures));
      failures = 0;
    } catch (error) {
      // It stays in the outbox until its golfer has signed in again.
      if (!isBadToken(error)) noteProgress(key, setbackFrom(error, outgoing));
      else if (token === currentSession()?.token)
        signal("join-needed", `${problemText(error)} Your submission is sent once you have signed in again.`);
      await pause(Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.last));
    }
  }
}

export function keepDelivering(): void {
  const underWay = new Set<string>();
  const takeUp = (delayMs: number) => {
    for (const { key } of outbox().filter((each) => !isSettled(each) && !underWay.has(each.key))) {
      underWay.add(key);
      pause(delayMs)
        .then(() => deliver(key))
        .finally(() => underWay.delete(key));
    }
  };
  // This comes first, and so decides for whatever another tab has posted.
  addEventListener("storage", () => takeUp(HEAD_START_MS));
  followOutbox(() => takeUp(0));
}
