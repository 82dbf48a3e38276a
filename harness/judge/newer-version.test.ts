import { expect, test } from "vitest";
import { BUILT_IN, languageNamed } from "../languages/index.ts";
import { judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { newerVersionHint } from "./newer-version.ts";

const QUOTES = 'lambda a,b:int(f"{"%d"%(a+b)}")';

function hint(id, here, source, message, verdict = "error") {
  const solution = { language: languageNamed(id, BUILT_IN), source: Buffer.from(source), flags: "" };
  return newerVersionHint({ versionOf: async () => here }, solution, { verdict, failure: { message } });
}

test.for([
  ["python", "3.9.2", QUOTES, "SyntaxError: invalid syntax", "3.12"],
  ["python", "3.11.7", "from itertools import*\nbatched", "name 'batched' is not defined", "3.12"],
  ["ruby", "3.1.2", "->a{a.map{it*2}}", "undefined local variable or method `it' for main", "3.4"],
  ["java", "17.0.15", "l->l.getLast()", "cannot find symbol\n symbol: method getLast()", "21"],
  ["java", "21.0.2", "void main(){IO.print(1);}", "error", "25"],
])("%s %s is too old for %s", async ([id, here, source, message, since]) => {
  const text = await hint(id, here, source, message);
  expect(text).toContain(`The version here is ${here}.`);
  expect(text).toContain(`"toolchains": {"${id}": "${since}"}`);
});

test.for([
  ["the version is new enough", "python", "3.12.0", QUOTES, "SyntaxError"],
  ["it is a dialect", "python2", "2.7.18", QUOTES, "SyntaxError"],
  ["its f-string is an ordinary one", "python", "3.11.7", `print(f"{a['b']}","}"`, "SyntaxError"],
  ["the feature is not what failed", "ruby", "3.1.2", "->it{it/0}", "divided by 0"],
  ["it ran, and was wrong", "java", "17.0.15", "void main(){}", "wrong answer", "wrong"],
])("there is no hint if %s", async ([, ...given]) => {
  expect(await hint(...given)).toBeUndefined();
});

test.for([
  ["python", QUOTES],
  ["ruby", "->*a{a.sum{it}}"],
])("with the %s that is here, %s passes or is told of the pin", async ([lang, source], { skip }) => {
  skip(await lacksLanguage(lang));
  const { verdict, versionHint } = await judge(makeContest(), "add", "txt", source, { lang });
  expect(versionHint ?? verdict).toMatch(/^pass$|"toolchains"/);
});
