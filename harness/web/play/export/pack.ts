// Makes the data that a page judges one challenge by. It copies the keys that are shown, so a new key is hidden until it
// is listed here.
import type { Case } from "../../../challenge/cases.ts";
import { lacksAnswers } from "../../../challenge/sandboxed/load.ts";
import { Task } from "../../../challenge/task.ts";
import type { ChallengeView } from "../../../contest/visibility/challenge-view.ts";
import { grouped } from "../../../text/phrases.ts";
import type { PlayCase, PlayData } from "../data.ts";
import { codeFor } from "./code.ts";

/** It follows from no secret, and no entry is ranked on it. */
export const PUBLIC_SEED = "practice";
/** A phone must fetch and hold them. Random cases past this much JSON are left out. */
const MAX_RANDOM_BYTES = 8 * 2 ** 20;
/** The outcomes of a case may be many, so only this many cases are asked about at once. */
const CASES_AT_ONCE = 50;

async function rowsOf(task: Task, cases: readonly Case[], leftOut: PlayData["leftOut"]): Promise<PlayCase[]> {
  const others = leftOut.formats ? task.layouts.slice(1) : [];
  const converted = await Promise.all(others.map((layout) => layout.convert(cases)));
  const outcomes = leftOut.outcomes ? await task.outcomes(cases) : [];
  return cases.map(({ call, input, expected, error }, at) => ({
    input: call ?? [...input],
    expected,
    error,
    formats: leftOut.formats
      ? Object.fromEntries(others.map(({ name }, place) => [name, converted[place]?.[at] ?? []]))
      : undefined,
    outcomes: outcomes[at],
  }));
}

/** Cases grow along their list, so those that fit are the first. */
async function rowsThatFit(task: Task, cases: readonly Case[], leftOut: PlayData["leftOut"]) {
  const rows: PlayCase[] = [];
  let bytes = 0;
  while (rows.length < cases.length)
    for (const row of await rowsOf(task, cases.slice(rows.length, rows.length + CASES_AT_ONCE), leftOut)) {
      bytes += JSON.stringify(row).length;
      if (bytes > MAX_RANDOM_BYTES) return rows;
      rows.push(row);
    }
  return rows;
}

export async function packChallenge({ challenge, secret }: ChallengeView): Promise<PlayData> {
  const { files, leftOut } = await codeFor(challenge, secret);
  const task = await Task.load(challenge, PUBLIC_SEED);
  try {
    const { fixed, random: drawn, orderKey } = await task.suite(PUBLIC_SEED);
    const random = await rowsThatFit(task, drawn, leftOut);
    const { id, shape, kind, fair, separator, io, compare, limits, unit } = challenge;
    const cut = `This page has the first ${grouped(random.length)} of ${grouped(drawn.length)} random cases, since the rest are too large.`;
    return {
      rules: { id, shape, kind, fair, separator, io, compare, limits, unit },
      par: await task.par(),
      seed: PUBLIC_SEED,
      orderKey: [...orderKey],
      fixed: await rowsOf(task, fixed, leftOut),
      random,
      files,
      leftOut,
      formats: leftOut.formats ? task.formats : undefined,
      lacksAnswers: lacksAnswers(challenge, fixed),
      languages: (files.variants ? challenge.workspace.languages : []).map(
        ({ id, name, aliases, extensions, definition }) => ({
          id,
          name,
          aliases,
          extensions,
          isBuiltIn: !definition,
        }),
      ),
      notices: random.length < drawn.length ? [cut] : [],
    };
  } finally {
    await task.rest();
  }
}
