// What golfers will see of a challenge, made on the server by the site's own code.

import { ChallengeState } from "../../contest/challenge-state.ts";
import { type ContestChallenge, loadChallenge } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { readContestState } from "../../contest/state.ts";
import { InputError } from "../../errors.ts";
import { PATHS } from "../paths.ts";
import { loadSite } from "../site.ts";
import { readPicture } from "../spec/pictures.ts";
import { pictureNames, specHtml } from "../spec/render.ts";
import type { PagePreview } from "./replies.ts";

/** No address serves a draft's pictures, so each goes in the page. */
const asAddress = (type: string, body: string | Buffer) =>
  `data:${type};base64,${Buffer.from(body).toString("base64")}`;

function pictureAddress(challenge: ContestChallenge, name: string): [string, string][] {
  try {
    const { type, body } = readPicture(challenge, name);
    return [[name, asAddress(type, body)]];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Of a spec that need not have been saved. */
export async function specPreview(contest: Contest, id: string, spec: string): Promise<{ html: string }> {
  const challenge = loadChallenge(contest, id);
  const pictures = new Map(pictureNames(spec).flatMap((name) => pictureAddress(challenge, name)));
  return { html: String(await specHtml(spec, pictures)) };
}

/** The challenge's public page, as it will be once it is published and has opened. */
export async function pagePreview(contest: Contest, id: string): Promise<PagePreview> {
  const opened = { ...loadChallenge(contest, id), draft: false, opens: undefined };
  const state = await readContestState(contest, { focus: id });
  state.challenges = state.challenges.map((each) =>
    each.challenge.id === id ? new ChallengeState(opened, each.par) : each,
  );
  const site = await loadSite(contest, { live: true, state });
  const path = PATHS.challenge(id);
  const pictures: PagePreview["pictures"] = {};
  for (const each of site
    .paths()
    .filter((each) => each === PATHS.badge(id) || each.startsWith(PATHS.picture(id, "")))) {
    const picture = await site.get(each);
    if (picture) pictures[each] = asAddress(picture.type, picture.body);
  }
  return { path, html: String((await site.get(path))?.body), pictures, problems: site.problems() };
}
