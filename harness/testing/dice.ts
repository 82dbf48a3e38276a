import { challengeFiles } from "./contest.ts";

/** A random challenge. Each input is a case, and `outcomes` is the source of outcomes.ts. */
export function randomFiles(id, types, returns, inputs, outcomes, settings = {}) {
  const cases = inputs.map((input) => [input]);
  return {
    ...challengeFiles(id, types, returns, cases, { kind: "random", fair: true, ...settings }),
    [`challenges/${id}/outcomes.ts`]: `export default ${outcomes}`,
  };
}

/** A challenge `die`, which takes nothing and has no cases.json. */
export function dieFiles(settings = {}) {
  const files = randomFiles("die", [], "int", [], "() => [1, 2, 3, 4, 5, 6]", settings);
  delete files["challenges/die/cases.json"];
  return files;
}
