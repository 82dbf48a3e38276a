import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest } from "../testing/contest.ts";
import { needLanguage } from "../testing/tools.ts";
import { findings } from "../testing/verifying.ts";

test.for([
  ["image", "python"],
  ["bytes", "typescript"],
])("golf new --returns %s --lang %s passes verify", async ([returns, lang]) => {
  await needLanguage(lang);
  const root = makeContest();
  expect((await golf(root, ["new", "own", "--returns", returns, "--lang", lang])).status).toBe(0);
  expect(await findings(root)).toEqual([]);
});
