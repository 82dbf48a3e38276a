import { expect, test } from "vitest";
import { COUNTED_ONLY } from "../../languages/code-pages.ts";
import { BUILT_IN } from "../../languages/index.ts";
import { languageCalled } from "./language-names.ts";

const language = (id, name, extension, ...aliases) => ({ id, name, extensions: [extension], aliases });
const LANGUAGES = [
  language("python", "Python 3", "py", "python3"),
  language("c", "C (gcc)", "c", "gcc"),
  language("cpp", "C++", "cpp"),
  language("csharp", "C#", "cs"),
  language("perl", "Perl", "pl", "perl5"),
  language("java", "Java", "java"),
  language("javascript", "JavaScript", "js", "node"),
  language("bash", "Bash", "sh"),
  language("sed", "sed", "sed"),
  language("vim", "Vim", "vim"),
  language("python2", "Python 2", "py"),
  language("pypy", "PyPy", "py"),
  language("clang", "C (clang)", "c"),
];

test.for([
  ["python", ["Python", "Python 3.8 (pre-release)", "python38pr", "python3-cython"]],
  ["python2", ["Python 2.7", "python2", "Python 2 (PyPy)"]],
  ["pypy", ["Python 3 (PyPy)", "python3-pypy"]],
  ["c", ["C", "c-gcc", "c_gcc", "C99"]],
  ["clang", ["C (clang)", "c-clang", "clang"]],
  ["cpp", ["C++ (gcc)", "C++17", "cpp-clang", "cplusplus_gcc"]],
  ["csharp", ["C# (.NET Core)", "cs-mono"]],
  ["java", ["Java 8", "java-openjdk"]],
  ["javascript", ["JavaScript (ES6)", "Node.js", "javascript-v8", "JS"]],
  ["bash", ["Bash + sed", "Pure Bash"]],
  ["sed", ["GNU sed 4.2.2", "sed-gnu"]],
  [
    undefined,
    ["Perl 6", "perl4", "Python 1", "V (vim)", "Symbolic Python", "objective_c_gcc", "Explanation", ""],
  ],
])("%s", ([id, names]) => {
  expect(names.map((name) => languageCalled(name, LANGUAGES)?.id)).toEqual(names.map(() => id));
});

test.for([
  [undefined, ["Fish (><>)", "><> (Fish)", "pl", "P#", "D2", "V (vlang.io)", "v-fmota"]],
  ["fish", ["fish (shell)", "fish-shell"]],
  ["v", ["V", "V (vim)"]],
  ["vyxal", ["Vyxal", "Vyxal 2.4.1"]],
  ["vyxal3", ["Vyxal 3", "Vyxal 3.4.9", "Vyxal v3"]],
  ["bqn", ["mlochbaum/BQN"]],
])("in the catalogue, %s is meant by %j", ([id, names]) => {
  const all = [...BUILT_IN, ...COUNTED_ONLY];
  expect(names.map((name) => languageCalled(name, all)?.id)).toEqual(names.map(() => id));
});

test("every language of the catalogue is found by its id, its name and its aliases", () => {
  const all = [...BUILT_IN, ...COUNTED_ONLY];
  for (const { id, name, aliases = [] } of all)
    for (const each of [id, name, ...aliases]) expect(languageCalled(each, all)?.id, each).toBe(id);
});
