import { expect, test } from "vitest";
import { judge, makeContest } from "../../../testing/contest.ts";
import { lacksLanguage } from "../../../testing/tools.ts";

test.skipIf(await lacksLanguage("perl")).for([
  ["-E", "say<>+<>", 8],
  ["-nE", "say$_+<>", 8],
  ["-E -n", "say$_+<>", 8],
  ["-E", "sub{state$x;say pop()+pop}", 26],
  ["-E say+pop()+pop", "", 13],
])("with %s, Perl runs %j, and no code is free", async ([flags, source, bytes]) => {
  expect(await judge(makeContest(), "add", "pl", source, { flags })).toMatchObject({
    verdict: "pass",
    bytes,
  });
});
