import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { readJson, snapshot } from "../testing/contest.ts";
import {
  contestToRejudge,
  lacksTools,
  RELEASED_CONTEST,
  releasedContest,
} from "../testing/released/fixture.ts";

const released = snapshot(RELEASED_CONTEST);
const records = Object.keys(released).filter((path) => /^solutions\/.*\.json$/.test(path));
const isRewritten = (path) => records.includes(path) || path === "scoreboard.json";

test("reading the released contest changes none of its files", async () => {
  const root = releasedContest();
  for (const command of ["list", "board"]) expect((await golf(root, [command])).status).toBe(0);
  expect(snapshot(root)).toMatchObject(released);
});

test.skipIf(lacksTools).each(["score", "score --rejudge"])(
  "%s keeps every source, time and ruling",
  async (line) => {
    const root = contestToRejudge();
    const before = snapshot(root);
    expect((await golf(root, line.split(" "))).status).toBe(0);

    const kept = Object.entries(before).filter(([path]) => !isRewritten(path));
    expect(snapshot(root)).toMatchObject(Object.fromEntries(kept));
    expect(records).toHaveLength(19);
    for (const path of records) {
      const { version, fingerprint, toolchain, reason, ...lasting } = readJson(RELEASED_CONTEST, path);
      expect.soft(readJson(root, path), path).toMatchObject(lasting);
    }
    expect((await golf(root, ["board", "reverse"])).stdout).toContain("Copied from the chat");
  },
);

test.skipIf(lacksTools)("a released ruling can be lifted, and the entry ranks at its old time", async () => {
  const root = releasedContest();
  const record = records.find((path) => readJson(root, path).disqualified);
  const [file, { submitted }] = [record.replace(/\.json$/, ""), readJson(root, record)];
  const { json } = await golf(root, ["disqualify", file, "--undo", "--json"]);
  expect(json.scoreboard.challenges.reverse.entries).toContainEqual(
    expect.objectContaining({ file, submitted, rank: 2 }),
  );
});

test.skipIf(lacksTools)(
  "a released solution that is submitted again keeps its file and its time",
  async () => {
    const root = releasedContest();
    const { file, submitted } = readJson(root, "scoreboard.json").challenges.double.entries.find(
      ({ chars }) => chars === null,
    );
    const { json } = await golf(root, ["submit", "double", file, "--golfer", "cy", "--json"]);
    expect(json).toMatchObject({ repeated: true, file, submitted });
  },
);
