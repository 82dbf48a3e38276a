import { expect, test } from "vitest";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { atoLink, atoLinkOf, tioLink } from "../../testing/links.ts";
import { splitWords } from "../../text/shell.ts";
import { readLink } from "./links.ts";
import { isCodeLink } from "./recognise.ts";

const CODE = 'print("é\t>>>???")\n';
const base64 = Buffer.from(CODE).toString("base64url");

test.for([
  ["Try It Online", tioLink("ruby", CODE)],
  ["its link with an escaped #", tioLink("ruby", CODE).replace("##", "#%23")],
  ["its link with the language outside", tioLink("ruby", CODE, { prefix: "#ruby" })],
  ["its nexus link", tioLink("ruby", CODE, { prefix: "nexus/ruby" })],
  ["its first form", `http://ruby.tryitonline.net/#code=${base64}&input=`],
  ["Attempt This Online", atoLink("ruby", CODE)],
  ["its base64 code", atoLink("ruby", base64, { encoding: "base64" })],
  ["its version 0", atoLinkOf(0, ["ruby", "", "utf-8", CODE, "utf-8", "", "utf-8", "", "utf-8"])],
  ["its own runner", atoLinkOf(1, ["ruby", "exec ruby", "", "", CODE, "sbcs", "", "", "", "", "", "utf-8"])],
])("%s", async ([, link]) => {
  expect(isCodeLink(link)).toBe(true);
  const { source, ...rest } = await readLink(link);
  expect(Buffer.from(source).toString()).toBe(CODE);
  expect(rest).toEqual({ name: "ruby", flags: "", hasWrapping: false });
});

test("options become flags that split into the same words, and arguments do not", async () => {
  const words = ["-p", `-Da="it's so"`, "-F|"];
  for (const link of [
    tioLink("c-gcc", CODE, { header: "f=", lists: { cflags: words, driver: ["other"] } }),
    atoLink("c_gcc", CODE, { header: "f=", options: JSON.stringify(words) }),
  ]) {
    const { flags, hasWrapping } = await readLink(link);
    expect([splitWords(flags), hasWrapping]).toEqual([words, true]);
  }
});

test.for([tioLink("ruby", CODE).slice(0, -9), atoLinkOf(1, { not: "a list" }), "https://tio.run/##%"])(
  "a damaged link is refused: %s",
  (link) => expect(readLink(link)).rejects.toThrow("cut short or damaged"),
);

test("a link is not unpacked without end", () =>
  expect(readLink(atoLink("ruby", "a".repeat(MAX_SOURCE_BYTES + 1)))).rejects.toThrow(
    "more than any solution",
  ));

test.for([
  ["fish", "><>"],
  ["ps-core", "P#"],
])("Try It Online's %s is %s", async ([id, name]) => {
  expect((await readLink(tioLink(id, CODE))).name).toBe(name);
});

test.for([
  tioLink("perl", CODE, { args: ["-p", "-l"] }),
  tioLink("perl", CODE, { args: ["-p", "-l"], prefix: "nexus/perl" }),
  `http://perl.tryitonline.net/#code=${base64}&input=&args=LXA+LWw`,
])("an old link for perl has its flags among the arguments: %s", async (link) => {
  expect((await readLink(link)).flags).toBe("-p -l");
});
