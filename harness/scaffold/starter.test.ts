import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, snapshot } from "../testing/contest.ts";

test.for([
  [["--lang", "sed"], /no skeleton in sed\. Use one of: typescript, python/],
  [["--lang", "pyton"], /Did you mean "python"/],
  [["--kind", "series"], /"sequence", "batch", "quine"/],
])("golf new %j is refused, and nothing is written", async ([options, message]) => {
  const root = makeContest();
  const before = snapshot(root);
  expect(await golf(root, ["new", "own", ...options])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(snapshot(root)).toEqual(before);
});
