// A forked or warm driver must not hand the same random numbers to every run.
import { expect, test } from "vitest";
import { Task } from "../challenge/task.ts";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../contest/contest.ts";
import { judgeSolution } from "../judge/judge-solution.ts";
import { REPEATS } from "../judge/repeats.ts";
import { Runner } from "../runner/runner.ts";
import { makeContest } from "../testing/contest.ts";
import { dieFiles } from "../testing/dice.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { languageNamed } from "./index.ts";

const DICE = [
  ["javascript", "program", "print(Math.random()*6+1|0)"],
  ["python", "program", "import random\nprint(random.randint(1,6))"],
  ["python", "program", "print(hash('a')%6+1)"],
  ["python", "function", "from random import*\nlambda:randint(1,6)"],
  ["c", "program", 'main(s){srand(&s);printf("%d",rand()%6+1);}'],
  ["c", "function", "f(){return rand()%6+1;}"],
  ["python2", "program", "import random\nprint random.randint(1,6)"],
  ["pypy", "program", "import random\nprint(random.randint(1,6))"],
  ["ruby", "program", "p rand 1..6"],
  ["ruby", "program", "p ''.hash%6+1"],
  ["php", "program", "<?=rand(1,6);"],
  ["perl", "program", "print 1+int rand 6"],
  ["perl", "function", "sub{print 1+int rand 6}"],
  ["lua", "program", "print(math.random(6))"],
  ["bash", "program", "echo $[RANDOM%6+1]"],
  ["r", "program", "cat(sample(6,1))"],
  ["octave", "program", "disp(randi(6))"],
  ["octave", "program", "disp(mod(floor(randn*1e6),6)+1)"],
  ["raku", "program", "say (1..6).pick"],
  ["julia", "program", "print(rand(1:6))"],
  ["racket", "program", "(random 1 7)"],
  ["elixir", "program", "IO.puts Enum.random 1..6"],
  [
    "java",
    "program",
    "interface M{static void main(String[]a){System.out.print(1+(int)(Math.random()*6));}}",
  ],
];

/** The least effort that tells separate numbers from shared ones. */
const repeats = { ...REPEATS.none, effort: { biases: [1], ms: 0, doubtMs: 45_000 } };

test.for(inThisSuite(DICE))("%s rolls anew in each run of a %s: %s", async ([id, kind, source], { skip }) => {
  skip(await lacksLanguage(id));
  const contest = openContest(makeContest(dieFiles()));
  const [task, runner] = [await Task.load(loadChallenge(contest, "die")), await Runner.open(contest)];
  const solution = { language: languageNamed(id, contest.languages), flags: "", source: Buffer.from(source) };
  const judging = judgeSolution(runner, task, solution, ["seed"], { overrides: { kind }, repeats });
  const { verdict, failure } = await judging.finally(() => runner.close());
  expect([verdict, failure]).toEqual(["pass", undefined]);
});
