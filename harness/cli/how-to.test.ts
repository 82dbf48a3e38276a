import { expect, test } from "vitest";
import { describeChallenge } from "../challenge/describe.ts";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../index.ts";
import { golf } from "../testing/command.ts";
import { foundingContest } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";
import { describedShape } from "./described-shape.ts";

test("show --lang gives the same starter locally and from a server, within the challenge's rules", async () => {
  const root = foundingContest("quoteless-quine");
  const { url } = await startServer(root);
  const show = (...more) => golf(root, ["show", "quoteless-quine", "--lang", ...more]);
  const local = await show("py");
  expect(local.stdout).toContain("starter   print(0)");
  expect((await show("py", "--server", url)).stdout).toBe(local.stdout);
  expect((await show("php", "--server", url)).stderr).toContain("does not allow PHP");
  expect((await show("pyton")).stderr).toContain('Unknown language "pyton"');
});

test.for(["dominoes", "stack-calculator", "mobile", "rover", "fizz-buzz"])(
  "the shape of %s is read back from its description",
  async (id) => {
    const challenge = loadChallenge(openContest(foundingContest(id)), id);
    expect(describedShape(await describeChallenge(challenge))).toEqual(challenge.shape);
  },
);
