import { expect, test } from "vitest";
import { openContest, overview, setClose, setOpening } from "../../index.ts";
import { FUTURE } from "../../testing/admin.ts";
import { golf } from "../../testing/command.ts";
import { challengeFiles, enter, makeContest, readJson } from "../../testing/contest.ts";

test("a contest that opens later takes nothing until it is opened, and then keeps that time", async () => {
  const root = makeContest({
    "contest.json": { opens: "later" },
    ...challengeFiles("next", [], "int", [[[], 1]], { opens: FUTURE }),
  });
  const contest = () => openContest(root);
  expect((await overview(contest())).phase).toBe("before");
  await expect(enter(root, "ada", "add", "js", "(a,b)=>a+b")).rejects.toThrow("add is not open yet");
  await expect(setClose(contest(), { at: "now" })).rejects.toThrow("has not opened");
  await expect(setOpening(contest(), "soon")).rejects.toThrow("date and time");
  await setClose(contest(), { at: "2998-01-01T00:00Z" });
  await expect(setOpening(contest(), "2998-01-01T00:00Z")).rejects.toThrow("Move the close first");
  expect(readJson(root, "contest.json").opens).toBe("later");

  const { opens, notices } = await setOpening(contest());
  expect(notices).toEqual([`next keeps its own opening, ${FUTURE}.`]);
  expect((await overview(contest())).phase).toBe("open");
  expect((await setOpening(contest())).opens).toBe(opens);
  expect((await golf(root, ["open", "--at", "later"])).stdout).toBe("The contest waits for golf open.\n");
  expect((await overview(contest())).phase).toBe("before");
});
