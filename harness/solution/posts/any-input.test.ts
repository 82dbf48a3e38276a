import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SolutionError } from "../../errors.ts";
import { BUILT_IN } from "../../languages/index.ts";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { atoLink, tioLink } from "../../testing/links.ts";
import { readLink } from "./links.ts";
import { readPost } from "./read-post.ts";

const RUNS = { numRuns: Number(process.env.RUNS ?? 200), seed: 1 };
const OPTIONS = { languages: BUILT_IN };

const packed = (start, bytes) => start + deflateRawSync(Buffer.from(bytes, "latin1")).toString("base64url");
const [ATO, TIO] = ["https://ato.pxeger.com/run?1=", "https://tio.run/##"];
const joined = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((all) => all.join(""));

/** Bad input may be refused, but only as the golfer's own mistake. */
const readsOrRefuses = (reading) =>
  reading.then(
    (read) => read === undefined || read.source instanceof Uint8Array,
    (error) => error instanceof SolutionError,
  );

test("a link gives back any code", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(tioLink, atoLink),
      fc.string({ unit: "grapheme" }),
      async (linkTo, code) => {
        expect(Buffer.from((await readLink(linkTo("ruby", code))).source)).toEqual(Buffer.from(code));
      },
    ),
    RUNS,
  ));

test("any link is read or refused", () => {
  const state = joined(
    ..."\x99\x9b\x91\x81\xa0\xa1\xc0\xdb\xdc\xdd\xdf\xff\xfe\xf5\0a[",
    "options",
    "base64",
  );
  const made = fc.tuple(fc.constantFrom(ATO, TIO), state).map((parts) => packed(...parts));
  const damaged = fc
    .tuple(
      fc.constantFrom(tioLink("ruby", "p 1"), atoLink("ruby", "p 1")),
      fc.nat(80),
      fc.nat(3),
      fc.string(),
    )
    .map(([link, at, cut, more]) => link.slice(0, at) + more + link.slice(at + cut));
  return fc.assert(
    fc.asyncProperty(fc.oneof(made, damaged), (link) => readsOrRefuses(readLink(link))),
    RUNS,
  );
});

test("any post is read or refused", () => {
  const post = joined(
    ...[
      "\n",
      "\n\n",
      "\r",
      "    ",
      "\t",
      "# ",
      "Ruby",
      ", 3 bytes",
      "**",
      "`",
      "```",
      "~~",
      "===",
      "-p",
      "\ue0000\ue001",
    ],
    ...[
      "<h1>",
      "</h1>",
      "<pre>",
      "</pre>",
      "<code>",
      "</code>",
      "<s>",
      "<!--",
      "-->",
      "&lt;",
      "[1]",
      "[1]: ",
    ],
    ...["00000000: 4141", "*", "000400", TIO, tioLink("ruby", "p 1")],
  );
  const property = fc.asyncProperty(fc.constantFrom("", "# Ruby, 3 bytes\n"), post, (start, rest) =>
    readsOrRefuses(readPost(start + rest, OPTIONS)),
  );
  return fc.assert(property, RUNS);
});

test("nested MessagePack lists are refused before any room is made for them", async () => {
  const before = process.memoryUsage().heapTotal;
  for (const nest of [
    "\xdc\xff\xff".repeat(3000),
    `\x9b${"\xdc\xff\xff".repeat(3000)}`,
    "\x91".repeat(MAX_SOURCE_BYTES),
  ])
    await expect(readLink(packed(ATO, nest))).rejects.toThrow("damaged");
  expect(process.memoryUsage().heapTotal - before).toBeLessThan(200 * 2 ** 20);
});

test.for([
  ["lists", packed(TIO, "\xfe".repeat(1000))],
  ["flags", packed(TIO, `ruby\xff\xffp\xfeoptions${"\xff-p".repeat(1000)}`)],
  ["options", atoLink("ruby", "p", { options: "[".repeat(100_000) })],
])("a link with too many %s is refused", ([, link]) =>
  expect(readLink(link)).rejects.toThrow("more than any"),
);

// A reader that goes over the post again for each answer takes many minutes on this.
test("a post of 30,000 answers is read, each with its own link", async () => {
  const numbers = Array.from({ length: 30_000 }, (_, number) => number);
  const answers = numbers.map(
    (number) => `# ${number < 29_999 ? "Ruby" : "Perl"}, 3 bytes\n[Try][${number}]\n`,
  );
  const links = numbers.map(
    (number) => `[${number}]: ${number < 29_999 ? `${TIO}A` : tioLink("perl5", "say")}\n`,
  );
  const language = BUILT_IN.find(({ id }) => id === "perl");
  const { source, notices } = await readPost([...answers, ...links].join(""), { ...OPTIONS, language });
  expect([Buffer.from(source).toString(), notices.at(-1)]).toEqual(["say", "This is answer 30000 of 30000."]);
});

test("a dump that repeats a very long row is read", async () => {
  const post = `# Ruby, 400000 bytes\n\`\`\`\n00000000: ${"41".repeat(200_000)}\n*\n00061a80\n\`\`\``;
  expect((await readPost(post, OPTIONS)).source).toHaveLength(400_000);
});
