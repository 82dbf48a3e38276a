// Proves the challenge's generator, checker, validator, formats and pictures.
import { type Case, expectedClaims, shownInput } from "../../challenge/cases.ts";
import { hasFile } from "../../challenge/challenge.ts";
import { parSolution } from "../../challenge/code.ts";
import { fileFor, isTypeScript, type Role } from "../../challenge/code-files.ts";
import { junkOf } from "../../challenge/junk.ts";
import { kindOf } from "../../challenge/kinds/index.ts";
import { casesOf } from "../../challenge/suite.ts";
import { Task } from "../../challenge/task.ts";
import { REFERENCE_LANGUAGE } from "../../languages/index.ts";
import { plural } from "../../text/phrases.ts";
import { verifyOutcomeChecker, verifyOutcomes } from "./outcomes.ts";
import { brief, caseLabel, type Outcome, type Seeds, type Step, when } from "./step.ts";

const JUNK_CASES = 60;

async function verifyGenerator(task: Task, seeds: Seeds, file: string): Promise<Outcome> {
  const inputs = async (from: Task, seed: string) =>
    JSON.stringify((await from.suite(seed)).random.map(shownInput));
  const again = await Task.load(task.challenge);
  const source = isTypeScript(file) ? "the `random` argument" : "a generator that you seed with `seed`";
  try {
    for (const seed of seeds) {
      const [first, second] = await Promise.all([inputs(task, seed), inputs(again, seed)]);
      if (first !== second)
        return ["failed", `one seed gave different inputs on two runs. Draw only from ${source}`];
    }
  } finally {
    await again.rest();
  }
  const { random } = await task.suite(seeds[0]);
  return ["ok", `${plural(random.length, "input")} fit the signature, and repeat from their seed`];
}

async function verifyChecker(task: Task, seed: string): Promise<Outcome> {
  // The kind itself compares a quine's output, so junk never reaches its checker.
  if (kindOf(task.challenge).ownSource) return ["ok", "rules on the source alone, which wrong/ tests"];
  const nobody = { language: REFERENCE_LANGUAGE, flags: "", source: Buffer.alloc(0) };
  const solution = (await parSolution(task.challenge)) ?? nobody;
  const cases = casesOf(await task.suite(seed)).filter(({ error }) => !error);
  const [first] = cases;
  if (!first) return ["note", "is never called, since every case expects an error"];
  const solved = ((await task.solve(cases)) ?? []).map((output, index) => ({
    item: cases[index] as Case,
    output,
  }));
  const right = [...expectedClaims(cases), ...solved];
  const objections = await task.objections(right, solution);
  for (const [index, { item }] of right.entries()) {
    if (objections[index] !== undefined)
      return ["failed", `rejects the right answer on ${caseLabel(item)}: ${objections[index]}`];
  }
  const alike = cases.filter(({ signature }) => signature === first.signature);
  const sample = alike.filter((_, index) => index % Math.ceil(alike.length / JUNK_CASES) === 0);
  const junk = junkOf(first.signature.returns);
  for (const output of junk) {
    const isAcceptedOn = async (items: Case[]) => {
      const claims = items.map((item) => ({ item, output }));
      return (await task.objections(claims, solution)).every((objection) => objection === undefined);
    };
    if ((await isAcceptedOn(sample)) && (await isAcceptedOn(alike)))
      // A score may be what tells a good answer from a bad one.
      return [
        task.has("score") ? "note" : "failed",
        `accepts the junk answer ${brief(output)} on every case`,
      ];
  }
  return ["ok", `accepts the right answers; survives and rejects ${junk.length} kinds of junk`];
}

async function verifyValidator(task: Task, seeds: Seeds): Promise<Outcome> {
  const suites = await Promise.all(seeds.map((seed) => task.suite(seed)));
  const cases = [...new Set(suites.flatMap(casesOf))];
  const reasons = await task.violations(cases);
  const at = reasons.findIndex((reason) => reason !== undefined);
  const item = cases[at];
  if (!item) return ["ok", `allows all ${plural(cases.length, "input")}`];
  const place = { fixed: ` (${item.name})`, hidden: "", random: ", which the generator gave" }[item.origin];
  return ["failed", `does not allow ${caseLabel(item)}${place}: ${reasons[at]}. Mend one of them`];
}

async function verifyFormats(task: Task, seed: string): Promise<Outcome> {
  const { fixed, random } = await task.suite(seed);
  for (const layout of task.layouts) await layout.convert([...fixed, ...random]);
  return ["ok", `${plural(task.layouts.length, "format")} convert every case`];
}

async function verifyPictures(task: Task): Promise<Outcome> {
  await task.draw(expectedClaims(task.fixed));
  return ["ok", "draws every fixed case"];
}

export function ownCodeSteps(task: Task, seeds: Seeds): Step[] {
  const step = (role: Role, run: (file: string) => Outcome | Promise<Outcome>): Step[] => {
    const file = fileFor(task.challenge, role);
    return file === undefined ? [] : [[file, () => run(file)]];
  };
  return [
    ...step("generate", (file) =>
      task.hasGenerator ? verifyGenerator(task, seeds, file) : ["note", 'is not run, since "random" is 0'],
    ),
    ...step("validate", () => verifyValidator(task, seeds)),
    ...step("outcomes", () => verifyOutcomes(task, seeds[0])),
    ...step("check", () => (task.has("outcomes") ? verifyOutcomeChecker : verifyChecker)(task, seeds[0])),
    ...when(task.layouts.length > 1, ["formats.ts", () => verifyFormats(task, seeds[0])]),
    ...when(hasFile(task.challenge, "picture.ts"), ["picture.ts", () => verifyPictures(task)]),
  ];
}
