// The files that `golf site --play` adds to an export.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { givesImage } from "../../../challenge/shape.ts";
import type { ChallengeView } from "../../../contest/visibility/challenge-view.ts";
import { codeOf, HarnessError } from "../../../errors.ts";
import { hashOf } from "../../../files/hash.ts";
import type { Language } from "../../../languages/language.ts";
import { once } from "../../../once.ts";
import { SCRIPT } from "../../assets.ts";
import { PATHS } from "../../paths.ts";
import type { Route } from "../../route.ts";
import type { PracticeSettings } from "../data.ts";
import frameScript from "../inside/frame.ts?script";
import raster from "../inside/raster.ts?script";
import svg from "../inside/svg.ts?script";
import pageScript from "../page/main.ts?script";
import { type Carried, RESVG, runtimeOf } from "../runtimes.ts";
import { languagesOfCode } from "./code.ts";
import { packChallenge } from "./pack.ts";

/** One challenge of a playable export. */
export interface Playable {
  /** Those that it allows and a page can run. */
  languages: Language[];
  /** It runs the challenge's code, and throws if that is broken. */
  pack(): Promise<{ json: string; settings: PracticeSettings }>;
}

export interface Playground {
  assets: Route[];
  /** Nothing if a page can run none of its languages. */
  playable(of: ChallengeView): Playable | undefined;
}

/** Workers inherit this policy. They may run code from memory, and may load nothing from anywhere. */
function frameHtml(): string {
  const hash = createHash("sha256").update(frameScript).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval' blob:; worker-src blob:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Where solutions run</title>
<script>${frameScript}</script>
</html>
`;
}

function folderOf({ package: name, files: [first] }: Carried): string {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${name}/${first}`));
  } catch (error) {
    if (codeOf(error) !== "MODULE_NOT_FOUND") throw error;
    throw new HarnessError(
      `The package ${name} is missing, and a playable site needs it. Install golf again.`,
    );
  }
}

/** Its licence asks that those who get the files can find their source. */
function noticeOf(carried: Carried): string {
  const manifest = JSON.parse(readFileSync(join(folderOf(carried), "package.json"), "utf8"));
  const { name, version, license, repository } = manifest;
  return `These files are from ${name} ${version}, unchanged, under the licence ${license}.\nIts source, and the licences of all that it includes: ${repository?.url ?? repository}\n`;
}

function carriedRoutes(carried: Carried): Route[] {
  const pathOf = (name: string) => PATHS.carried(carried.package, name);
  return [
    ...carried.files.map(
      (name): Route => [
        pathOf(name),
        () => ({ type: "application/octet-stream", body: readFileSync(join(folderOf(carried), name)) }),
      ],
    ),
    [pathOf("NOTICE.txt"), () => ({ type: "text/plain; charset=utf-8", body: noticeOf(carried) })],
  ];
}

const runnableIn = ({ challenge }: ChallengeView) => challenge.allowed.filter(runtimeOf);

/** What the challenges that can be played may need, and nothing else. */
function carriedFor(challenges: readonly ChallengeView[]): Carried[] {
  const needs = challenges.flatMap((of) => {
    const languages = [...runnableIn(of), ...(of.secret ? [] : languagesOfCode(of.challenge))];
    const runtimes = languages.flatMap((language) => runtimeOf(language)?.carries ?? []);
    return givesImage(of.challenge.shape) ? [...runtimes, RESVG] : runtimes;
  });
  return [...new Set(needs)];
}

/** `challenges` are those that the public may see. */
export function playgroundFor(challenges: readonly ChallengeView[]): Playground {
  const carried = carriedFor(challenges.filter((of) => runnableIn(of).length > 0));
  const sizes = Object.fromEntries(
    carried.flatMap((each) =>
      each.files.map((name) => [
        PATHS.carried(each.package, name),
        statSync(join(folderOf(each), name)).size,
      ]),
    ),
  );
  const script = (path: string, body: string): Route => [path, () => ({ type: SCRIPT, body })];
  return {
    assets: [
      script(PATHS.practice, pageScript),
      [PATHS.playFrame, () => ({ type: "text/html; charset=utf-8", body: frameHtml() })],
      ...(carried.includes(RESVG)
        ? [script(PATHS.decoder("raster"), raster), script(PATHS.decoder("svg"), svg)]
        : []),
      ...carried.flatMap(carriedRoutes),
    ],
    playable(of) {
      const languages = runnableIn(of);
      const pack = once(async () => {
        const json = JSON.stringify(await packChallenge(of));
        const board = of.board.entries.map(({ language, bytes, chars, score }) => ({
          language,
          bytes,
          chars,
          score,
        }));
        return { json, settings: { version: hashOf(json).slice(0, 12), scale: of.scale(), board, sizes } };
      });
      return languages.length > 0 ? { languages, pack } : undefined;
    },
  };
}
