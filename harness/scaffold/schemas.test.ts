import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { REPOSITORY, readJson, tempFolder } from "../testing/contest.ts";
import { schemaFiles } from "./schemas.ts";

test("this repository's schemas are current; golf new writes them again", async () => {
  for (const [path, text] of Object.entries(await schemaFiles()))
    expect(readFileSync(join(REPOSITORY, path), "utf8"), path).toBe(text);
});

test("a new contest's files name schemas that are there, and those list the choices", async () => {
  const root = tempFolder();
  await golf(root, ["init"]);
  const schemaOf = (file) => readJson(root, join(dirname(file), readJson(root, file).$schema));
  expect(schemaOf("contest.json").properties.io.enum).toEqual(["strict", "standard", "flexible"]);
  const { properties, additionalProperties } = readJson(root, ".schemas/challenge.json");
  expect([properties.kind.enum, additionalProperties]).toEqual([
    ["sequence", "batch", "quine", "random"],
    false,
  ]);
  expect(properties.compare.anyOf.map(({ type }) => type)).toEqual(["string", "object"]);
  expect(readJson(root, readJson(root, ".vscode/settings.json")["json.schemas"][0].url).type).toBe("array");
});
