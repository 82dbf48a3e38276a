import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { readJson, snapshot } from "../testing/contest.ts";
import { likeReleased, releasedContest, SECOND_CONTEST } from "../testing/released/fixture.ts";
import { startServer } from "../testing/server.ts";
import { lacksCommand, lacksSandbox } from "../testing/tools.ts";

const { held, commands } = readJson(SECOND_CONTEST, "../recorded.json");
const released = snapshot(SECOND_CONTEST);
const scoreboard = readJson(SECOND_CONTEST, "scoreboard.json");

test("the commands show all that the second release stored, and change none of it", async () => {
  const root = releasedContest(SECOND_CONTEST);
  for (const [command, shown] of Object.entries(commands))
    expect.soft(await golf(root, [command, "--json"]), command).toMatchObject(likeReleased(shown));
  expect(snapshot(root)).toMatchObject(released);
});

test.skipIf(lacksSandbox)("judging it all again keeps every verdict, time and ruling", async () => {
  const root = releasedContest(SECOND_CONTEST);
  const { status, json } = await golf(root, ["score", "--rejudge", "--json"]);
  expect({ status, ...json }).toMatchObject({ status: 0, changes: [], faults: [], notices: [], scoreboard });

  const records = Object.keys(released).filter((path) =>
    /^(solutions|\.golf\/rejected)\/.*\.json$/.test(path),
  );
  expect(records).toHaveLength(10);
  const recordIn = (folder, path) => readJson(folder, path).record ?? readJson(folder, path);
  for (const path of records) {
    const { version, fingerprint, toolchain, reason, final, failedOn, ...lasting } = recordIn(
      SECOND_CONTEST,
      path,
    );
    const marks = { ...(final && { final: expect.any(String) }), ...(failedOn && { failedOn: {} }) };
    expect.soft(recordIn(root, path), path).toMatchObject({ ...lasting, ...marks });
  }
  // Her entry that failed the final cases fails them again, which is no news.
  const told = ".golf/changes/ada.json";
  expect(readJson(root, told).changes).toEqual(readJson(SECOND_CONTEST, told).changes);
  const others = Object.entries(released).filter(
    ([path]) => ![...records, told, "scoreboard.json"].includes(path),
  );
  expect(snapshot(root)).toMatchObject(Object.fromEntries(others));
});

test.skipIf(lacksSandbox || lacksCommand("perl"))(
  "a server takes up its tokens, messages and inbox",
  async () => {
    const root = releasedContest(SECOND_CONTEST);
    const stored = (path) => readJson(SECOND_CONTEST, path);
    const server = await startServer(root);
    const get = async (path, token) => (await server.request(`/api/${path}`, { token })).json;

    for (const token of [held.ada, held.mate])
      expect(await get("me", token)).toEqual({ golfer: "ada", displayName: "Ada Å", groups: ["staff"] });
    expect(await get("me", held.bob)).toMatchObject({ golfer: "rob" });
    expect((await server.request("/api/me", { token: held.cy })).status).toBe(403);
    expect(await get("admin/offers", held.organiserToken)).toMatchObject(stored(".golf/offers.json").offers);
    expect(await get("announcements")).toMatchObject(stored("announcements.json").announcements);
    expect(await get(`submissions/${held.reply.id}`, held.ada)).toEqual(held.reply);
    expect(await get("me/messages", held.ada)).toMatchObject({
      changes: stored(".golf/changes/ada.json").changes,
      questions: [{ text: "Can n be 0?" }, { text: "Is there a prize?" }],
    });

    const tickets = readdirSync(join(SECOND_CONTEST, ".golf/inbox")).map((name) =>
      stored(`.golf/inbox/${name}`),
    );
    expect(tickets.map(({ version }) => version).sort()).toEqual([1, 2]);
    for (const { id, received, isLate } of tickets)
      expect((await server.replyTo(held.ada, id)).json).toMatchObject({
        verdict: "pass",
        submitted: received,
        ...(isLate ? { unranked: "after the close" } : { rank: 1 }),
      });
  },
);
