import { expect, test } from "vitest";
import { repositoryAt } from "../../repository.ts";
import { entryRoute } from "./entry-route.ts";

const repository = repositoryAt("https://github.com/club/contest.git", "week/1");
const routeOf = (source, flags = "") =>
  entryRoute(repository, { folder: "solutions/add/ada", name: "a.js", source: Buffer.from(source), flags });

test("GitHub's form gets the path and every character of the source", () => {
  const source = "(a,b)=>a+b&&'é %20#'\n\t ";
  const { pathname, searchParams } = new URL(routeOf(source).form);
  expect(pathname).toBe("/club/contest/new/week/1");
  expect(Object.fromEntries(searchParams)).toEqual({ filename: "solutions/add/ada/a.js", value: source });
});

test.for(["a\rb", "a\0", "\na", "\ufeffa", "a\u2028", "a\x85", [0xff], "a".repeat(4000)])(
  "source %# is downloaded as it is",
  (source) => {
    expect(routeOf(source).files).toEqual([["a.js", Buffer.from(source)]]);
  },
);

test("flags are downloaded in a file of their own", () => {
  const [, [name, content]] = routeOf("1", '-e "x"').files;
  expect([name, JSON.parse(Buffer.from(content))]).toEqual(["a.js.json", { flags: '-e "x"' }]);
});

test.for(["club/contest", "javascript:alert(1)", "https://github.com/club"])(
  "%s is no repository",
  (address) => {
    expect(() => repositoryAt(address)).toThrow("https://github.com/OWNER/NAME");
  },
);
