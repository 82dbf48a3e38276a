import { expect, test } from "vitest";
import { BUILT_IN } from "../languages/index.ts";
import { judge, makeContest } from "../testing/contest.ts";
import { CHALLENGES, howToFor } from "../testing/how-to.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

/** Each takes seconds to compile. */
const FEWER = {
  haskell: ["records", "any", "batch", "several", "quoteless"],
  java: ["records", "batch", "several", "quoteless"],
};

function challengesFor({ id, order, like, functions }) {
  if (order !== undefined) return FEWER[id] ?? Object.keys(CHALLENGES);
  return functions && !like ? ["records", "batch", "several"] : ["records", "batch"];
}

for (const language of inThisSuite(BUILT_IN))
  test.for(challengesFor(language))(
    `the starter in ${language.id}: it runs, and is merely wrong, for %s`,
    async (name, { skip }) => {
      skip((await lacksLanguage(language.id)) === true);
      const root = makeContest(CHALLENGES[name]);
      const { starter, sentences } = await howToFor(root, language);
      if (name === "several" && !starter) return expect(sentences[0]).toContain("takes only whole programs");
      if (name === "quoteless" && !starter) return expect(sentences.at(-1)).toContain("has a quotation mark");
      const { verdict, failure } = await judge(root, "c", language.extensions[0], starter, {
        lang: language.id,
      });
      expect(`${verdict}: ${failure?.message}`, starter).toMatch(/^wrong: (gave|printed) a wrong answer$/);
    },
  );
