// The judge in the browser gives the command's verdict on every shipped solution that a page can run.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { Task } from "../../challenge/task.ts";
import { loadChallenge } from "../../contest/challenges.ts";
import { accept } from "../../contest/submissions/accept.ts";
import { openContest } from "../../index.ts";
import { QUICK_ANSWER } from "../../judge/judge.ts";
import { judgePrepared } from "../../judge/report.ts";
import { languageNamed } from "../../languages/index.ts";
import { Runner } from "../../runner/runner.ts";
import { foundingContest, REPOSITORY, readJson } from "../../testing/contest.ts";
import { BROWSERS, hostPlayable, judgeIn } from "../../testing/play.ts";
import { startTab } from "../../testing/tabs.ts";
import { lacksCommand } from "../../testing/tools.ts";
import { PUBLIC_SEED } from "./export/pack.ts";

/** None today. An exception is like `"challenges/ID/wrong/NAME.py": { browsers, verdict, cause }`. */
const EXCEPTIONS = {};

const LANGUAGES = { ".js": "javascript", ".py": "python" };
/** `GOLF_PARITY="rover tartan"` tests only those. */
const CHALLENGES = process.env.GOLF_PARITY?.split(" ") ?? readdirSync(join(REPOSITORY, "challenges"));

function solutionsIn(challenge, folder) {
  const names = existsSync(join(REPOSITORY, folder)) ? readdirSync(join(REPOSITORY, folder)) : [];
  return names.flatMap((name) => {
    const [file, language] = [`${folder}/${name}`, LANGUAGES[extname(name)]];
    // A name such as slow.python2.py is of a dialect.
    const isPlain = language && name.split(".").length === 2;
    return isPlain ? [{ challenge, file, language, source: readFileSync(join(REPOSITORY, file)) }] : [];
  });
}

/** A house entry's verdict is in its record, which CI has the command make again. */
const houseEntries = (challenge) =>
  solutionsIn(challenge, `solutions/${challenge}/house`).flatMap((solution) => {
    const { language, flags, verdict } = readJson(REPOSITORY, `${solution.file}.json`);
    return language === solution.language ? [{ ...solution, flags, verdict, exact: true }] : [];
  });

/** As `golf check --seed` judges them, with the challenge loaded once for all. */
async function wrongAnswers(contest, runner, id) {
  const challenge = loadChallenge(contest, id);
  const task = await Task.load(challenge, PUBLIC_SEED);
  const judged = [];
  for (const solution of solutionsIn(id, `challenges/${id}/wrong`)) {
    const language = languageNamed(solution.language, contest.languages);
    const prepared = await accept(challenge, { ...solution, language });
    const { report } = await judgePrepared(runner, task, prepared, [PUBLIC_SEED], {
      ...QUICK_ANSWER,
      terse: true,
    });
    judged.push({ ...solution, verdict: report.verdict });
  }
  await task.rest();
  return judged;
}

async function differencesIn(browser, url, solutions) {
  const judge = await judgeIn((await startTab(browser, url)).page);
  const differences = [];
  for (const { challenge, file, language, source, flags, exact, verdict } of solutions) {
    const report = await judge(challenge, language, source, { flags, exact });
    const excepted = EXCEPTIONS[file]?.browsers.includes(browser) ? EXCEPTIONS[file].verdict : verdict;
    if (report.verdict !== excepted || (verdict === "pass" && report.gaps.length > 0))
      differences.push(`${browser}: ${file}: ${report.verdict}, not ${excepted}: ${report.failure?.message}`);
  }
  return differences;
}

test.skipIf(BROWSERS.some(lacksCommand))(
  "every house entry and wrong answer in JavaScript and Python gets the command's verdict in both browsers",
  { timeout: 1_800_000 },
  async () => {
    const root = foundingContest(...CHALLENGES);
    cpSync(join(REPOSITORY, "contest.json"), join(root, "contest.json"));
    const contest = openContest(root);
    const hosting = hostPlayable(root);
    const runner = await Runner.open(undefined);
    const solutions = [];
    for (const id of CHALLENGES)
      solutions.push(...houseEntries(id), ...(await wrongAnswers(contest, runner, id)));
    expect(solutions.length).toBeGreaterThan(2 * CHALLENGES.length);
    const url = (await hosting).pageOf(CHALLENGES[0]);
    const differences = await Promise.all(BROWSERS.map((browser) => differencesIn(browser, url, solutions)));
    expect(differences.flat()).toEqual([]);
  },
);
