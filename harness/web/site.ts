import type { Contest } from "../contest/contest.ts";
import { boardNotices } from "../contest/notices.ts";
import { type ContestState, readContestState } from "../contest/state.ts";
import type { Audience } from "../contest/visibility/access.ts";
import { PUBLIC } from "../contest/visibility/access.ts";
import { viewOf } from "../contest/visibility/view.ts";
import { once } from "../once.ts";
import { assetsOf } from "./assets.ts";
import { type Career, careersOf } from "./careers.ts";
import { challengeRoutes } from "./challenge-routes.ts";
import { entryPage, pageCountOf, versionPage } from "./pages/entry.ts";
import { golferPage } from "./pages/golfer.ts";
import { homePage } from "./pages/home.ts";
import { layOut, type SiteView } from "./pages/layout.ts";
import { missingPage } from "./pages/missing.ts";
import { projectorPage } from "./pages/projector.ts";
import { downloadNameOf, hasOwnPage } from "./parts/source.ts";
import { CHALLENGES, challengeWithSourcesAt, GOLFERS, linkerFrom, PATHS } from "./paths.ts";
import type { Repository } from "./repository.ts";
import { attachment, type Page, page, type Route } from "./route.ts";

export interface Site {
  /** Those that the public has. */
  paths(): string[];
  /** Only the pages and files of sources differ by audience. */
  get(path: string, audience?: Audience): Promise<Page | undefined>;
  /** The page that a server sends for a path that `get` does not have. */
  missing(path: string): string;
  /** What is wrong with the contest, as far as pages have been made. For the organiser alone. A server logs the rest itself. */
  problems(): string[];
}

export interface SiteOptions {
  /** Adds the editor, and updates from the server. */
  live: boolean;
  /** For an export: adds the editor, with the judge in the browser. */
  play?: boolean;
  /** For an export of a contest that is entered by pull request. */
  repository?: Repository;
  now?: number;
  state?: ContestState;
}

function* golferRoutes(view: SiteView, career: Career): Iterable<Route> {
  yield page(view, PATHS.golfer(career.golfer), (frame) => golferPage(frame, career));
  for (const series of career.series) {
    for (let number = 1; number <= pageCountOf(series); number++)
      yield page(view, PATHS.entry(series, number), (frame) => entryPage(frame, series, number));
    if (series.entryByChars)
      yield page(view, PATHS.entryByChars(series), (frame) => entryPage(frame, series, 1, "chars"));
    for (const version of series.versions) {
      const { revealed } = version;
      if (!revealed) continue;
      yield [PATHS.download(series, revealed.id), () => attachment(revealed.source, downloadNameOf(version))];
      if (hasOwnPage(series, revealed))
        yield page(view, PATHS.version(series, revealed.id), (frame) => versionPage(frame, series, version));
    }
  }
}

/** The contest's pages as anyone may see them at `now`. Each is made when it is first asked for. */
export async function loadSite(contest: Contest, options: SiteOptions): Promise<Site> {
  const state = options.state ?? (await readContestState(contest));
  const view = { ...viewOf(state, PUBLIC, options.now), live: options.live, repository: options.repository };
  const playground = options.play
    ? (await import("./play/export/routes.ts")).playgroundFor(view.challenges)
    : undefined;
  const problems = new Set<string>();
  // On a server these are what everyone asks for, so they are kept. The golfers' pages are too many, and an export asks once.
  const shared = (routes: () => Route[]) =>
    once(() => new Map(routes().map(([path, make]) => [path, view.live ? once(make) : make])));
  const general = shared(() => [
    page(view, PATHS.home, homePage),
    page(view, PATHS.projector, projectorPage),
    ...assetsOf(view.live, playground !== undefined),
    ...(playground?.assets ?? []),
  ]);
  const challenges = new Map(
    view.challenges.map((of) => [of.id, shared(() => challengeRoutes(view, of, problems, playground))]),
  );
  const personal = once(() => new Map(careersOf(view).flatMap((career) => [...golferRoutes(view, career)])));
  const routesNear = (path: string) => {
    if (path.startsWith(CHALLENGES)) return challenges.get(path.split("/")[1] ?? "");
    return path.startsWith(GOLFERS) ? personal : general;
  };
  /** Nothing that is made for one audience is kept here, so it cannot reach another. */
  function ownRoutes(path: string, audience: Audience) {
    const id = challengeWithSourcesAt(path);
    if (audience.role === "public" || !view.challenges.some((of) => of.id === id && of.secret))
      return undefined;
    const own = { ...viewOf(state, audience, options.now), live: options.live };
    const challenges = own.challenges.filter((of) => of.id === id);
    return new Map(
      path.startsWith(CHALLENGES)
        ? challenges.flatMap((of) => challengeRoutes(own, of, problems))
        : careersOf({ challenges, standings: [] }).flatMap((career) => [...golferRoutes(own, career)]),
    );
  }
  return {
    paths: () => [general, ...challenges.values(), personal].flatMap((routes) => [...routes().keys()]),
    get: async (path, audience = PUBLIC) =>
      (ownRoutes(path, audience) ?? routesNear(path)?.())?.get(path)?.(),
    missing(path) {
      const frame = { view, link: linkerFrom(path) };
      return layOut(frame, missingPage(frame, path));
    },
    problems: () => [...new Set([...(view.live ? [] : boardNotices(state)), ...problems])],
  };
}
