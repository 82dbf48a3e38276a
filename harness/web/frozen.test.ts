import { expect, test } from "vitest";
import { makeContest, writeFiles } from "../testing/contest.ts";
import { livePages, store } from "../testing/site.ts";

test("a frozen board says so on every page, and its results are not final", async () => {
  const closes = "2020-01-02T00:00:00Z";
  const root = makeContest({ "contest.json": { closes, frozen: "2020-01-01T12:00:00Z" } });
  store(root, "ada", "add", "js", "1");
  store(root, "bob", "reverse", "js", "1", { submitted: "2020-01-01T13:00:00Z" });
  const pageAt = await livePages(root);
  for (const path of ["index", "projector", "challenges/reverse/index", "golfers/ada/add/javascript"]) {
    const page = await pageAt(`${path}.html`);
    expect(page, path).toContain("The board is frozen");
    expect(page, path).not.toMatch(/Final results|Closes|until the close|Nobody solved/);
  }

  const unfrozen = await (await livePages(writeFiles(root, { "contest.json": { closes, finalCases: 0 } })))(
    "index.html",
  );
  expect(unfrozen).toContain("Final results");
  expect(unfrozen).not.toContain("frozen");
});
