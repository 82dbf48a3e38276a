import { siteUrl } from "../client/dom.ts";
import { recall, remember } from "../client/storage.ts";
import type { Answers, Replies } from "./replies.ts";

const KEY = "organiser";
const TIMEOUT_MS = { read: 20_000, change: 120_000 };

/** The token is missing, ended, or a golfer's. */
export class SignedOut extends Error {}

/** The server found a mistake in the request. */
export class Refused extends Error {}

/** It is read anew each time, so that signing out in one tab holds in all. */
export const presentToken = () => recall<string>(KEY);

export function setToken(given: string | undefined): void {
  remember(KEY, given);
}

/** `advice` follows the news that the server cannot be reached. */
async function request<Reply>(
  path: string,
  body: object | undefined,
  advice: string,
  signal?: AbortSignal,
): Promise<Reply> {
  const token = presentToken();
  const lost = () => {
    throw new Error(`The server cannot be reached. ${advice}`);
  };
  const response = await fetch(siteUrl(`api/admin/${path}`), {
    method: body ? "POST" : "GET",
    // Encoded, since a header cannot hold everything that may be pasted.
    headers: { authorization: `Bearer ${encodeURIComponent(token ?? "")}` },
    body: body && JSON.stringify(body),
    signal,
  }).catch(lost);
  // A proxy answers for a stopped server with a page of its own.
  const reply = await response.json().catch(lost);
  // A reply that comes after signing out must not be shown.
  if (response.status === 401 || response.status === 403 || presentToken() === undefined)
    throw new SignedOut(reply.error);
  if (response.ok) return reply;
  throw new (response.status < 500 ? Refused : Error)(reply.error);
}

export const read = <Name extends keyof Replies>(name: Name, query: Record<string, string> = {}) =>
  request<Replies[Name]>(
    `${name}?${new URLSearchParams(query)}`,
    undefined,
    "Trying again…",
    AbortSignal.timeout(TIMEOUT_MS.read),
  );

/** It may take long, so only `signal` ends the wait. */
export const ask = <Name extends keyof Answers>(name: Name, body: object, signal?: AbortSignal) =>
  request<Answers[Name]>(name, body, "Try again.", signal);

export const change = <Reply>(name: string, body: object) =>
  request<Reply>(name, body, "It may have done this: see the log.", AbortSignal.timeout(TIMEOUT_MS.change));
