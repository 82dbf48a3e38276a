// What the server has written into a live page for its scripts, and the addresses that follow from it.
import { byId, siteUrl } from "./dom.ts";

const SUBMISSION = "#submission-";

/** The challenge whose editor is on this page. An editor may arrive with an update. */
export const pageChallenge = () => document.getElementById("play")?.dataset.challenge;

/** An export has no account, and so gives the id. */
export const languageName = (id: string) =>
  new Map<string, string>(JSON.parse(document.getElementById("account")?.dataset.languages ?? "[]")).get(
    id,
  ) ?? id;

export const challengeLink = (challenge: string) =>
  siteUrl((byId("account").dataset.challengePath ?? "").replace("*", encodeURIComponent(challenge))).href;

/** Opens one of the golfer's own submissions in the editor. */
export const submissionLink = (challenge: string, id: string) => challengeLink(challenge) + SUBMISSION + id;

export const submissionInAddress = () =>
  location.hash.startsWith(SUBMISSION) ? location.hash.slice(SUBMISSION.length) : undefined;
