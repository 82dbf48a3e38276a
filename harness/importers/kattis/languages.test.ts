import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judge } from "../../testing/contest.ts";
import { importFiles } from "../../testing/imports.ts";
import { lacksLanguage } from "../../testing/tools.ts";
import { asWholeProgram, endingOf } from "./languages.ts";

test.for([
  ["a.py", "", "py"],
  ["a.py2", "", "python2.py"],
  ["a.py", "#!/usr/bin/env python2\n", "python2.py"],
  ["a.pl", "", "pro"],
  ["a.pl", "#!/usr/bin/perl\n", "pl"],
  ["a.pm", "", "pl"],
])("%s that starts with %j ends in %s here", ([name, source, ending]) => {
  expect(endingOf(name, source)).toBe(ending);
});

test.for([
  ["main :- write(1).\n", "pro", ":- initialization(main).\n"],
  [":- initialization(main).\nmain :- write(1).\n", "pro", ""],
  ["main = print 1\n", "hs", ""],
])("%j as .%s gains %j", ([source, ending, added]) => {
  expect(asWholeProgram(source, ending)).toBe(source + added);
});

const VALIDATOR = `#!/usr/bin/env python2
# coding: utf-8
import sys
if sys.stdin.read().split() == [str(int(open(sys.argv[1]).read()) / 2.)]: sys.exit(42)
print >>open(sys.argv[3] + "judgemessage.txt", "w"), "not ½"
sys.exit(43)`;

test.skipIf(await lacksLanguage("python2"))(
  "a package in Python 2 is run as that, with the usual memory",
  async () => {
    const { root, read, said } = await importFiles("kattis", {
      "data/sample/1.in": "1\n",
      "data/sample/1.ans": "0.5\n",
      "data/secret/1.in": "7\n",
      "data/secret/1.ans": "3.5\n",
      "problem.yaml": "validation: custom",
      "output_validators/half/half.py": VALIDATOR,
      "submissions/accepted/old.py2": "print input() / 2.",
    });
    expect(said).not.toMatch(/custom validator|old/);
    expect(existsSync(join(root, "challenges/new/reference.python2.py"))).toBe(true);
    expect(read("challenge").limits.memoryMiB).toBe(2048);
    expect((await judge(root, "new", "js", "print(readline()/2)")).verdict).toBe("pass");
    expect((await judge(root, "new", "js", "print(7)")).failure.message).toContain("not ½");
  },
);
