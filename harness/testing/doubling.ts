import { openContest, overview, setClose } from "../index.ts";
import { challengeFiles, enter } from "./contest.ts";
import { entriesIn, rescore } from "./scoring.ts";

/** Doubles a number, but gives 0 for `bug`. */
export const referenceWith = (bug = -1) => `export default (n: number) => (n === ${bug} ? 0 : 2 * n);`;

/** `double`, whose generator draws `rare` in final judging alone, since only there is a round 100 cases long. */
export const doubleFiles = ({ rare = 77, bug = -1, ...settings } = {}) => ({
  ...challengeFiles("double", ["int"], "int", [[[1]], [[2]]], { random: 2, ...settings }),
  "contest.json": { finalCases: 100 },
  "challenges/double/reference.ts": referenceWith(bug),
  "challenges/double/generate.ts": `export default (r, size) => [size > 0.7 && size < 0.75 ? ${rare} : r.int(1, 9)];`,
  "challenges/double/validate.ts": "export default () => undefined;",
});

/** Submits JavaScript to `double`, for each golfer in turn. */
export async function enterAll(root, sources) {
  for (const [golfer, source] of Object.entries(sources)) await enter(root, golfer, "double", "js", source);
}

export async function closeNow(root) {
  const { closes } = await setClose(openContest(root), { at: "now" });
  while (Date.now() <= Date.parse(closes)) await new Promise(setImmediate);
}

export const extend = (root) => setClose(openContest(root), { extendMinutes: 60 });

export const phaseOf = async (root) => (await overview(openContest(root))).phase;

/** Scores, and gives the golfers who rank on a challenge, best first. */
export const rankedAfterScore = async (root, options = {}, id = "double") =>
  entriesIn(await rescore(root, options), id).map((entry) => entry.split(" ")[0]);
