import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import type { Files } from "./files.ts";
import { starterFiles } from "./starter.ts";

/** Stands in for the sample's TypeScript, which would run outside the sandbox. */
const JAVASCRIPT: Files = {
  "reference.js": `// The readable solver. It supplies the expected answers, and its size is par.
function solve(n) {
  let sum = 0;
  for (const digit of String(n)) sum += Number(digit);
  return sum;
}
`,
  "generate.js": `const MOST_DIGITS = 9;

// The arguments of one random case. \`size\` grows from 0 to 1 over the run.
function generate(seed, size) {
  // Draw only from this, so that every failure can be replayed. It gives a number from 0 up to 1.
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const digits = 1 + Math.floor(size * (MOST_DIGITS - 1));
  return [Math.floor(random() * 10 ** digits)];
}
`,
};

/** The sample challenge as the console can edit it: without TypeScript, and without wrong/. */
export function sandboxedStarterFiles(title: string, language: Language): Files {
  const kept = Object.entries(starterFiles(title, { language })).filter(
    ([name]) => !/^wrong\/|\.ts$/.test(name),
  );
  return { ...Object.fromEntries(kept), ...(language.id === REFERENCE_LANGUAGE.id && JAVASCRIPT) };
}
