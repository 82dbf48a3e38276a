import { expect, test } from "vitest";
import { readHeader } from "./header.ts";

test.for([
  ["Python 3, 45 bytes", "Python 3", "", 45],
  [
    "[Python 2](https://example.org/a_(b)), <s>50</s> <strike>47</strike> <del>46</del> 45 bytes",
    "Python 2",
    "",
    45,
  ],
  ["[C (gcc)][1] `-lm`, ~~99~~ **98** bytes", "C (gcc)", "-lm", 98],
  ["[C# (Mono)], 1 byte", "C# (Mono)", "", 1],
  ['<a href="https://example.org">Perl 5</a> + <code>-p -F&lt;</code>, 9 bytes', "Perl 5", "-p -F<", 9],
  ["Perl 5 -MList::Util=sum -pa, 11 bytes", "Perl 5", "-MList::Util=sum -pa", 11],
  ["Perl (-0777), 11 bytes", "Perl", "-0777", 11],
  ["Ruby, 20 + 1 = 21 bytes", "Ruby", "", 21],
  ["Ruby, 20+2 bytes", "Ruby", "", 22],
  ["Ruby, 20 bytes + 1 = 21 bytes", "Ruby", "", 21],
  ["Ruby, 20 bytes + 1 byte for the flag", "Ruby", "", 21],
  ["Ruby, 21 bytes (20 bytes and 1 for `-n`)", "Ruby", "-n", 21],
  ["Ruby, 30 28 27 bytes", "Ruby", "", 27],
  ["Ruby: 30 bytes → 27 bytes", "Ruby", "", 27],
  ["Python 2 45 bytes", "Python 2", "", 45],
  ["Python 2,120 bytes", "Python 2", "", 120],
  ["Java 8, 1,024 bytes", "Java 8", "", 1024],
  ["Python <s>3</s> 2, 45 bytes", "Python 2", "", 45],
  ["Befunge-93 - 12", "Befunge-93", "", 12],
  ["Haskell (31)", "Haskell", "", 31],
  ["Haskell <s>33</s> 31", "Haskell", "", 31],
  ["**JavaScript (ES6)** – 30 chars, 34 bytes", "JavaScript (ES6)", "", 34],
  ["05AB1E, 3 [bytes](https://example.org)<sup>2</sup>", "05AB1E", "", 3],
  ["Vyxal `j`, 2.5 bytes", "Vyxal", "j", 2.5],
  ["Bash + `bc`, 14 bytes", "Bash + bc", "", 14],
  ["`sed` `-E`, 14 bytes", "sed", "-E", 14],
  ["45 bytes, Lua", "Lua", "", 45],
  ["Python 3", "Python 3", "", undefined],
  ["Ruby, 42 - 30 = 12", "Ruby", "", 42],
  ["Ruby, <s>50</s> 42 − 30 = 12 bytes", "Ruby", "", 42],
  ["Ruby 42-30=12", "Ruby", "", 42],
  ["Python 3 - 42 - 30 = 12 bytes", "Python 3", "", 42],
  ["Python 3 - 42 bytes", "Python 3", "", 42],
  ["Python 2/3, 42 bytes", "Python 2/3", "", 42],
  ["Python (2/3), 42 bytes", "Python", "", 42],
  ["Ruby, 42 bytes - 30 bonus = 12 bytes", "Ruby", "", 42],
  ["Ruby, 42 - 30 bytes", "Ruby", "", 42],
  ["Ruby, 42 bytes, -30 points", "Ruby", "", 42],
  ["Ruby, 40 * 0.8 = 32 bytes", "Ruby", "", 40],
  ["Ruby, 40*.8*.5=16", "Ruby", "", 40],
  ["Ruby, 40 bytes - 20% = 32 bytes", "Ruby", "", 40],
  ["Ruby, (40 - 10) x 0.5 = 15 bytes", "Ruby", "", 40],
  ["Ruby, 37 - 9.25 = 27.75 bytes", "Ruby", "", 37],
  ["Ruby, 1,040 - 40 = 1,000 bytes", "Ruby", "", 1040],
  ["Ruby, 10 - 25 = -15 bytes", "Ruby", "", 10],
  ["Ruby, 40 + 1 - 10 = 31 bytes", "Ruby", "", 41],
  ["12. Ruby, 11 bytes", "Ruby", "", 11],
])("%s", ([markup, name, flags, size]) => {
  const header = readHeader(markup);
  expect([header.name, header.flags, header.claim?.size]).toEqual([name, flags, size]);
});

test("a count of characters is known for one", () => {
  expect(readHeader("Ruby, 20 characters").claim).toMatchObject({ size: 20, unit: "chars" });
});
