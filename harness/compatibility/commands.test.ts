import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { tempFolder } from "../testing/contest.ts";
import {
  contestToRejudge,
  expectAsRecorded,
  lacksTools,
  recorded,
  releasedContest,
  TODAY,
} from "../testing/released/fixture.ts";
import { options, pullRequests, workingCommands } from "../testing/released/probes.js";

test("every released command has its arguments and options, with their types, choices and defaults", () => {
  expectAsRecorded("options", options(TODAY, tempFolder(), Object.keys(recorded("options"))));
});

test("completion still prints its script", async () => {
  expect(await golf(tempFolder(), ["completion"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("complete "),
  });
});

test.skipIf(lacksTools)("commands that judge or write give the released exit status and JSON", () => {
  expectAsRecorded("working-commands", workingCommands(TODAY, contestToRejudge()));
});

test.skipIf(lacksTools)("a pull request is checked and settled with the released JSON", () => {
  expectAsRecorded("pull-requests", pullRequests(TODAY, releasedContest()));
});

test("the exported site keeps every released page at its path", async () => {
  const root = releasedContest();
  expect((await golf(root, ["site", "--out", "site"])).status).toBe(0);
  const paths = readdirSync(join(root, "site"), { recursive: true }).map((path) => `/${path}`);
  expect(paths).toEqual(expect.arrayContaining(recorded("held").pages));
});
