import { sumFiles } from "./contest.ts";

export const RIGHT = "(a,b)=>a+b// longer than any lucky one";

/** `sum`, whose first argument is one of 2,000, with a validator. */
export const luckFiles = (settings = {}) => ({
  ...sumFiles(settings),
  "challenges/sum/generate.ts": "export default (r) => [r.int(1000, 2999), r.int(1, 99)];",
  "challenges/sum/validate.ts":
    'export default (a: number) => (a < 3000 ? undefined : "a must be below 3000");',
});

/** Wrong when the first argument is `flaw`: on one input in 2,000. */
export const lucky = (flaw, padding = "") => `(a,b)=>a-${flaw}&&a+b${padding}`;

/** Submits such answers until one passes, as a golfer would, and gives its flaw. `submit` gives a verdict. */
export async function rankByLuck(submit, { from = 1000, padding = "" } = {}) {
  for (let flaw = from; flaw < from + 50; flaw++) {
    const verdict = await submit(lucky(flaw, padding));
    if (verdict === "pass") return flaw;
    // Any other answer may pass when it is judged again, and would then rank ahead of the one that is given.
    if (verdict !== "wrong") throw new Error(`A lucky answer got ${verdict ?? "no verdict"}`);
  }
  throw new Error("No lucky answer passed");
}

export const rankByLuckOn = (server, token, options = {}) =>
  rankByLuck(async (source) => (await server.submit(token, "sum", "js", source)).json.verdict, options);

/** The ranked entries of `sum` on a server, as `golfer bytes`. */
export const rankedOn = async (server) =>
  (await server.scoreboard()).challenges.sum.entries.map(({ golfer, bytes }) => `${golfer} ${bytes}`);
