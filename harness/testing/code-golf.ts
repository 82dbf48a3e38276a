import { tempFolder, writeFiles } from "./contest.ts";

const HOLES = String.raw`
['Count Down']
authors = [
    '00000000-0000-0000-0000-000000000001', # ada
]
category = 'Sequence'
links = [{ name = 'More', url = '//example.com/count_(down)' }]
preamble = '''
<p>Count down from <b>{{ if hasSuffix .Name "(Long)" }}5{{ else }}3{{ end }}</b>:
<pre>{{ .Answer }}</pre>
'''

[['Count Down'.variants]]
name = 'Count Down (Long)'

['ω']
aliases = ['omega']
case-fold = true
synopsis = 'Print {{ .Name }} in hex.'

['Pascal’s Pairs']
multiset-item-delimiter = "\n"

[Tiles]
multiset-item-delimiter = "\n\n"

[Stack]
[Crossword]
[Quine]
[Dice]
[Weekday]
[Sketch]
[Unfinished]
`;

/** A small imitation of code.golf's repository, with a hole of each sort. */
export const codeGolfClone = (more = {}) =>
  writeFiles(tempFolder(), {
    LICENSE: "MIT License\n\nCopyright (c) 2020 A. Keeper\n",
    "config/data/holes.toml": HOLES,
    "config/hole-answers/count-down.txt": "3\n2\n1\n",
    "config/hole-answers/count-down-long.txt": "5\n4\n3\n2\n1\n",
    "config/hole-answers/ω.txt": "3c9 ce\n",
    "config/hole-answers/pascals-pairs.txt": "1 2\n2 1\n",
    "config/hole-answers/tiles.txt": "#\n#\n\n##\n",
    "config/hole-answers/sketch.txt": "any\n",
    "hole/fixed-tests/stack.txt": "< ab\n> a\n> b\n\n< -\n\n< cde\n> c\n> d\n> e\n",
    "hole/fixed-tests/crossword.txt": "< on\n> ON\n\n< on\n> NO\n\n< i\n> I\n",
    "hole/fixed-tests/weekday.txt": "< 1\n> Monday\n",
    "hole/play.go": String.raw`case "other", "stack":
      answers = outputTestsWithSep("\n\n", fixedTests(hole.ID))`,
    "hole/more.go": `answerFunc("dice", a); answerFunc("weekday", b); judge("sketch", c)
      answerFunc("crossword", d); judge("crossword", oneOfPerOutputJudge(e))`,
    ...more,
  });
