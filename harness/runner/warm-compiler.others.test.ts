import { expect, test } from "vitest";
import { Task } from "../challenge/task.ts";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../contest/contest.ts";
import { judgeSolution } from "../judge/judge-solution.ts";
import { languageNamed } from "../languages/index.ts";
import { makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { Runner } from "./runner.ts";

for (const [id, right, wrong, broken] of [
  ["java", "(a,b)->a+b", "(a,b)->a-b", "(a,b)->a+"],
  ["haskell", "(+)", "(-)", "f a=("],
])
  test.skipIf(await lacksLanguage(id))(
    `a ${id} compiler that was started early serves one source`,
    async () => {
      const contest = openContest(makeContest());
      const challenge = loadChallenge(contest, "add");
      const language = languageNamed(id, contest.languages);
      const [task, runner] = [await Task.load(challenge), await Runner.open(contest, "auto")];
      const verdicts = [];
      for (const text of [right, wrong, broken]) {
        await runner.warmUp(language, challenge);
        const solution = { language, flags: "", source: Buffer.from(text) };
        verdicts.push((await judgeSolution(runner, task, solution, ["seed"], { terse: true })).verdict);
      }
      // One that is never used must end too.
      await runner.warmUp(language, challenge);
      await runner.close();
      expect(verdicts).toEqual(["pass", "wrong", "compile-error"]);
    },
  );
