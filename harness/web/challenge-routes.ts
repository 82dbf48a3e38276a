import { readSpec } from "../challenge/challenge.ts";
import { cachedDescription } from "../contest/descriptions.ts";
import type { ChallengeView } from "../contest/visibility/challenge-view.ts";
import { codeOf, isForeseen, messageOf } from "../errors.ts";
import { hashOf } from "../files/hash.ts";
import type { Language } from "../languages/language.ts";
import { checkedHowTo } from "../present/checked-how-to.ts";
import { badge } from "./pages/badge.ts";
import { challengePage } from "./pages/challenge.ts";
import type { Frame, SiteView } from "./pages/layout.ts";
import { referencePage } from "./pages/reference.ts";
import type { HowToFile } from "./parts/how-to.ts";
import { howToBlock } from "./parts/how-to.ts";
import type { NoPractice, Practice } from "./parts/practice.ts";
import { canBeEarned } from "./parts/secrecy.ts";
import { PATHS } from "./paths.ts";
import type { Playground } from "./play/export/routes.ts";
import { attachment, page, type Route } from "./route.ts";
import { readPicture, SVG } from "./spec/pictures.ts";
import { pictureNames, specHtml } from "./spec/render.ts";

/** Everything under one challenge's path. What a broken challenge cannot supply is left out, and added to `problems`. */
export function challengeRoutes(
  view: SiteView,
  of: ChallengeView,
  problems: Set<string>,
  playground?: Playground,
): Route[] {
  const { id, challenge } = of;
  // A challenge's errors may quote its code or its hidden cases, so no page shows them.
  const report = (error: unknown) => {
    if (!(isForeseen(error) || codeOf(error))) throw error;
    problems.add(messageOf(error));
    return undefined;
  };
  const tolerate = <Result>(read: () => Result) => {
    try {
      return read();
    } catch (error) {
      return report(error);
    }
  };
  const pictures = (tolerate(() => pictureNames(readSpec(challenge))) ?? []).flatMap((name) => {
    const read = () => tolerate(() => readPicture(challenge, name));
    const picture = read();
    if (!picture) return [];
    const { type, extension, body } = picture;
    // An SVG file that is opened by itself can run scripts. Inside a page's <img> it cannot.
    const path = type === SVG ? undefined : PATHS.picture(id, hashOf(body).slice(0, 12) + extension);
    return [{ name, type, path, bytes: () => read()?.body ?? Buffer.alloc(0) }];
  });
  const references = of.references();
  // A golfer who has earned the reference starts from the public's page, since a link carries no token.
  const hasReference = references.length > 0 || (canBeEarned(view) && of.board.par !== null);

  const playable = playground?.playable(of);
  const packed = async () => playable?.pack().catch(report);

  async function practice(): Promise<Practice | NoPractice | undefined> {
    if (!playable) return playground && "languages";
    const settings = (await packed())?.settings;
    return settings ? { languages: playable.languages, settings } : "broken";
  }

  async function playData() {
    return { type: "application/json", body: (await packed())?.json ?? "null" };
  }

  async function task(frame: Frame) {
    const description = await cachedDescription(challenge).catch(report);
    const addresses = pictures.map(
      ({ name, type, path, bytes }) =>
        [name, path ? frame.link(path) : `data:${type};base64,${bytes().toString("base64")}`] as const,
    );
    const spec = description && (await specHtml(description.spec, new Map(addresses)));
    return challengePage(frame, of, { description, spec, hasReference, practice: await practice() });
  }

  async function reference(frame: Frame) {
    const files = references.map(async (file) => ({ ...file, source: await file.read().catch(report) }));
    return referencePage(frame, of, await Promise.all(files));
  }

  async function howToFile(language: Language) {
    const description = await cachedDescription(challenge).catch(report);
    const howTo = description && (await checkedHowTo(language, challenge, description));
    const file: HowToFile = { html: howTo ? String(howToBlock(language, howTo)) : "", howTo };
    return { type: "application/json", body: JSON.stringify(file) };
  }

  return [
    page(view, PATHS.challenge(id), task),
    ...(playable ? [[PATHS.playData(id), playData] as Route] : []),
    ...(view.live ? challenge.allowed : (playable?.languages ?? [])).map(
      (each): Route => [PATHS.howTo(id, each.id), () => howToFile(each)],
    ),
    [PATHS.badge(id), () => ({ type: SVG, body: badge(of) })],
    ...pictures.flatMap(({ path, type, bytes }): Route[] =>
      path ? [[path, () => ({ type, body: bytes() })]] : [],
    ),
    ...(hasReference ? [page(view, PATHS.reference(id), reference)] : []),
    ...references.map(
      ({ name, read }): Route => [
        PATHS.referenceDownload(id, name),
        async () => attachment((await read().catch(report)) ?? Buffer.alloc(0), name),
      ],
    ),
  ];
}
