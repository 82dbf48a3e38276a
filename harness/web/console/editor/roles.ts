import type { Role } from "../../../challenge/code-files.ts";

/** The parts of a challenge's code, in the editor's order. */
export const ROLE_WORDS: Record<Role, { title: string; hint: string }> = {
  reference: {
    title: "Reference",
    hint: "A function named solve, or a whole program. It supplies the answers, and its size is par.",
  },
  generate: {
    title: "Generator",
    hint: "generate(seed, size) gives the list of arguments of one random case. size grows from 0 to 1.",
  },
  validate: {
    title: "Validator",
    hint: "validate(a, b, …) gives the reason why an input is not allowed, or nothing.",
  },
  check: {
    title: "Checker",
    hint: "check(input, output, expected) gives the reason why an answer is wrong, or nothing.",
  },
  outcomes: {
    title: "Outcomes",
    hint: "In a random challenge, outcomes(a, b, …) lists every allowed result. One listed twice is twice as likely.",
  },
  variants: {
    title: "Variants",
    hint: 'variants(source, language) lists altered sources that must pass too, each like {"source": …, "note": …}.',
  },
  score: {
    title: "Score",
    hint: "score(source, language, size, results) gives the number that entries are ranked by.",
  },
};
