// `npm test` and `npm run test:languages` share out the tests, so that each test runs in exactly one of them.
// vitest.config.js says which files each one loads.
import { inject } from "vitest";
import { BUILT_IN, languageNamed } from "../languages/index.ts";

/** `npm test` has these languages, and `npm run test:languages` has all the others. */
const IN_DEPTH = ["javascript", "python", "c"];

/** A row of a table is a language, or a list that starts with a language's id or extension. */
const idOf = (row) => row.id ?? languageNamed(row[0], BUILT_IN).id;

/** The rows that belong to the suite that is running. Every test of a `*.matrix.test.ts` comes from such a row. */
export const inThisSuite = (rows) =>
  rows.filter((row) => IN_DEPTH.includes(idOf(row)) === (inject("suite") === "main"));
