import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { readJson } from "../testing/contest.ts";
import {
  contestToRejudge,
  expectAsRecorded,
  lacksTools,
  likeReleased,
  RELEASED_CONTEST,
  releasedContest,
  TODAY,
} from "../testing/released/fixture.ts";
import { readingCommands } from "../testing/released/probes.js";

const scoreboard = likeReleased(readJson(RELEASED_CONTEST, "scoreboard.json"));

test("the released contest has the same boards, histories and posts before it is scored", () => {
  expectAsRecorded("reading-commands", readingCommands(TODAY, releasedContest()));
});

test.skipIf(lacksTools).each(["score", "score --rejudge"])("it ranks the same after %s", async (line) => {
  const root = contestToRejudge();
  const { status, json } = await golf(root, [...line.split(" "), "--json"]);
  expect(status).toBe(0);
  expect(json).toMatchObject({ changes: [], faults: [], scoreboard });
  expect(readJson(root, "scoreboard.json")).toMatchObject(scoreboard);
  // A record or a file that was left out would be named on stderr.
  expect(await golf(root, ["board", "--json"])).toMatchObject({ status: 0, stderr: "", json: scoreboard });
  expect(await golf(root, ["score", "--check", "--json"])).toMatchObject({
    status: 0,
    json: { judged: 0, changed: false },
  });
  expectAsRecorded("reading-commands", readingCommands(TODAY, root));
});
