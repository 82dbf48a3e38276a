import * as v from "valibot";
import { expect, test } from "vitest";
import { WRITTEN } from "../testing/catalogue.ts";
import { readJson, SHAPES } from "../testing/contest.ts";
import { DRIVERS } from "../testing/shapes/conformance.ts";
import { definitionSchema } from "./definition.ts";
import { DEFINITIONS } from "./definitions.ts";
import { EDITOR_MODES } from "./editor-modes.ts";
import { BUILT_IN, findLanguage, languageOfFile } from "./index.ts";
import { skeletonOf } from "./starters/index.ts";

const answers = readJson(SHAPES, "answers.json");

test.for(DEFINITIONS)("$id is well defined", ({ id, ...definition }) => {
  const { shapes = [] } = WRITTEN[id];
  expect(v.safeParse(definitionSchema, { ...definition, shapes }).issues).toBeUndefined();
  const language = findLanguage(id, BUILT_IN);
  expect(EDITOR_MODES.get(id) === undefined).toBe(definition.editor === undefined);
  for (const alias of definition.aliases ?? []) expect(findLanguage(alias, BUILT_IN).id).toBe(id);
  if (!definition.like) expect(languageOfFile(`a.${definition.extensions[0]}`, BUILT_IN).id).toBe(id);
  expect(skeletonOf(language)?.programs).toBeDefined();
  expect(skeletonOf(language).functions !== undefined).toBe(definition.functions === true);
  expect(definition.selfTest).toBeDefined();
  const inFiles = answers.filter(({ file }) => file.startsWith(`answers/${id}/`));
  expect(shapes.length + inFiles.length).toBeGreaterThanOrEqual(3);
});

test("every driver that takes functions has a row", () => {
  const takers = BUILT_IN.filter(({ functions, like }) => functions && !like).map(({ id }) => id);
  expect(Object.keys(DRIVERS)).toEqual(expect.arrayContaining(takers));
});
