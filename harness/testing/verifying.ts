import { openContest } from "../contest/contest.ts";
import { verify } from "../index.ts";
import { makeContest } from "./contest.ts";

/** A contest with one further challenge, `own`, of these files. */
export function ownContest(files) {
  const all = Object.entries({ "spec.md": "# Own\n", ...files });
  return makeContest(Object.fromEntries(all.map(([name, content]) => [`challenges/own/${name}`, content])));
}

/** challenge.json with parameters of these types, named a, b and so on. */
export function definition(types, returns, settings = {}) {
  const params = types.map((type, index) => ({ name: "abcdefgh"[index], type }));
  return { "challenge.json": { title: "Own", params, returns, random: 30, ...settings } };
}

/** Each finding of `verify` that has this status, as a line. */
export async function findings(root, status = "failed", id = "own") {
  const { challenges } = await verify(openContest(root), [id]);
  return challenges[0].findings.flatMap((found) =>
    found.status === status ? `${found.subject}: ${found.detail}` : [],
  );
}
