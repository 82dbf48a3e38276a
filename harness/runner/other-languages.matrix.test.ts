import { expect, test } from "vitest";
import { STARTED_OTHER_LANGUAGE } from "../session/protocol.ts";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksSandbox } from "../testing/tools.ts";

// Each runtime has its own way with signals, and each of these keeps the other language's stderr to itself.
test.skipIf(lacksSandbox).for(
  inThisSuite([
    ["c", 'main(){system("bash -c echo 2>&-");}'],
    ["rb", "->{%x(bash -c echo 2>&-)}"],
    ["php", "fn()=>`bash -c echo 2>&-`"],
    [
      "java",
      '()->new String(new ProcessBuilder("bash","-c","echo").start().getInputStream().readAllBytes())',
    ],
    ["go", 'import "os/exec"\nfunc()string{o,_:=exec.Command("bash","-c","echo").Output();return string(o)}'],
  ]),
)("a .%s answer that starts another language is told so", async ([extension, source]) => {
  const root = makeContest(challengeFiles("ok", [], "string", [[[], "ok"]]));
  expect((await judge(root, "ok", extension, source)).failure.message).toBe(STARTED_OTHER_LANGUAGE);
});
